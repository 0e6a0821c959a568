package tromi.play.community;

/** Hears of what the calls in the background have found out. */
public interface CommunityListener {
    /** A membership, the outbox or a player's games have changed. */
    void onChange();

    /** Something that the player should be told, whatever screen they are on. */
    void onNews(String sentence);
}
