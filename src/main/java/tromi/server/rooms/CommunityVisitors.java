package tromi.server.rooms;

import java.util.List;
import tromi.player.Names;
import tromi.server.db.Member;
import tromi.server.service.Community;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomError;

/** Knows joined players by their tokens, and keeps guests from using their names. */
final class CommunityVisitors implements VisitorLookup {
    private final Community community;
    private final Names names;

    CommunityVisitors(Community community) {
        this.community = community;
        names = new Names(community.platform);
    }

    @Override
    public Visitor identify(Hello hello) {
        if (hello.isNameless()) {
            return Visitor.NAMELESS;
        }
        return hello.token().isEmpty() ? guest(hello.name()) : member(hello.token());
    }

    @Override
    public List<String> claimPair(String room, Visitor visitor) {
        return community.quickMatches.claim(room, visitor.playerId());
    }

    private Visitor guest(String typed) {
        if (names.problemWith(typed) != null) {
            throw new RoomRefusal(RoomError.BAD_NAME);
        }
        if (community.members.named(typed).isPresent()) {
            throw new RoomRefusal(RoomError.NAME_TAKEN);
        }
        return new Visitor(Names.tidy(typed), names.key(typed), "", 0);
    }

    private Visitor member(String token) {
        Member member = community.members.withToken(token).orElseThrow(() -> new RoomRefusal(RoomError.UNKNOWN_TOKEN));
        if (member.banned()) {
            throw new RoomRefusal(RoomError.BANNED);
        }
        return new Visitor(member.name(), member.nameKey(), member.id(), community.matches.ratingOf(member));
    }
}
