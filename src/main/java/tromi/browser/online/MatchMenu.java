package tromi.browser.online;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.ConfirmButton;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.browser.input.KeyLegend;
import tromi.play.online.OnlineRound;
import tromi.play.online.RoomText;
import tromi.player.settings.Action;
import tromi.rules.Mode;
import tromi.text.Text;
import tromi.versus.Round;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;

/** The small menu over an online match, which goes on behind it. */
final class MatchMenu extends Component {
    private final HTMLElement root = elements.root();
    private final HTMLElement about = elements.get("about");
    private final HTMLElement rule = elements.get("rule");
    private final HTMLElement keys = elements.get("keys");
    private final HTMLElement giveUp = elements.onClick("give-up", this::giveUp);
    private final HTMLElement leave = elements.onClick("leave", this::leave);
    private final HTMLElement stop = elements.onClick("stop", this::stop);
    private final HTMLElement resume = elements.onClick("resume", this::close);
    private final ConfirmButton givingUp = new ConfirmButton(giveUp, Text.of("pause.reallyGiveUp"));
    private final ConfirmButton leaving = new ConfirmButton(leave, Text.of("online.reallyForfeit"));
    private final ConfirmButton stopping = new ConfirmButton(stop, Text.of("online.reallyStop"));
    private final RoomScreen screen;
    private final KeyLegend legend;
    private @Nullable OnlineRound round;

    MatchMenu(HTMLElement root, RoomScreen screen, KeyLegend legend) {
        super(new Elements(root));
        this.screen = screen;
        this.legend = legend;
        PhraseButtons.fill(elements.get("phrases"), phrase -> {
            screen.send(new PageMessage.Say(phrase));
            close();
        });
    }

    boolean isOpen() {
        return !root.isHidden();
    }

    void open(OnlineRound shown, boolean rated, boolean hosts) {
        boolean plays = shown.ownSeat() != Round.NOBODY;
        Mode mode = shown.setup().mode();
        round = shown;
        givingUp.cancel();
        leaving.cancel();
        stopping.cancel();
        stop.setHidden(!hosts);
        about.setTextContent(
                Text.of(!plays ? "online.menuWatching" : rated ? "online.menuRated" : "online.menuPlaying"));
        rule.setTextContent(RoomText.rule(mode, shown.setup().seats().size()));
        giveUp.setHidden(!RoomMatch.hasGame(shown));
        keys.setHidden(!plays);
        legend.fill(keys, mode.rules().controls(), Action.HARD_DROP);
        root.setHidden(false);
        Focus.moveTo(resume);
    }

    /** It does not stay open into a round that the player must play. */
    void follow(@Nullable OnlineRound current) {
        if (isOpen() && current != round && (current == null || current.ownSeat() != Round.NOBODY)) {
            close();
        }
    }

    void close() {
        if (isOpen()) {
            root.setHidden(true);
            Focus.moveTo(screen.root());
        }
    }

    private void giveUp() {
        if (round != null && givingUp.press()) {
            round.giveUp();
            close();
        }
    }

    private void stop() {
        if (stopping.press()) {
            screen.send(new HostOrder.Stop());
            close();
        }
    }

    private void leave() {
        if (round == null || round.ownSeat() == Round.NOBODY || leaving.press()) {
            screen.leave();
        }
    }
}
