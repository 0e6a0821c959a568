package tromi.browser.versus;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.play.versus.MatchText;
import tromi.player.versus.Ladder;
import tromi.text.Text;
import tromi.versus.BotLevel;

/** The bot's levels to choose from, each with the player's record against it. */
final class LadderList {
    private final List<Elements> rows = new ArrayList<>();
    private BotLevel chosen = BotLevel.BEGINNER;

    /** The listener runs when the player chooses. */
    LadderList(HTMLElement list, Runnable onChange) {
        for (BotLevel level : BotLevel.values()) {
            Elements row = new Elements(Page.instantiate("versus-level"));
            row.get("name").setTextContent(MatchText.level(level));
            row.get("strength").setTextContent(MatchText.strength(level));
            Dom.onClick(row.root(), () -> {
                choose(level);
                onChange.run();
            });
            list.appendChild(row.root());
            rows.add(row);
        }
    }

    BotLevel chosen() {
        return chosen;
    }

    /** Chooses the one that it suggests. */
    void show(Ladder ladder) {
        choose(ladder.suggestion());
        for (BotLevel level : BotLevel.values()) {
            Elements row = rows.get(level.ordinal());
            int won = ladder.count(level, true);
            int lost = ladder.count(level, false);
            row.get("record").setTextContent(won + lost == 0 ? "" : Text.of("versus.record", "won", won, "lost", lost));
            row.get("suggested").setHidden(level != chosen);
            Dom.setClass(row.root(), "beaten", won > 0);
        }
    }

    private void choose(BotLevel level) {
        chosen = level;
        for (BotLevel each : BotLevel.values()) {
            Dom.setPressed(rows.get(each.ordinal()).root(), each == level);
        }
    }
}
