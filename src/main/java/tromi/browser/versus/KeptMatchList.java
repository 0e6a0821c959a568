package tromi.browser.versus;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.browser.route.Route;
import tromi.browser.route.VersusRoute;
import tromi.play.versus.MatchStats;
import tromi.play.versus.MatchText;
import tromi.player.versus.KeptMatch;
import tromi.player.versus.MatchStore;
import tromi.text.Formats;
import tromi.text.Text;
import tromi.versus.MatchReplay;

/** The matches that this device has kept. Each leads to its results, or on to its next piece. */
final class KeptMatchList {
    private KeptMatchList() {}

    static void show(AppContext context, HTMLElement list) {
        list.clear();
        for (KeptMatch kept : new MatchStore(context.saves).all()) {
            MatchReplay replay = kept.replay();
            Elements row = new Elements(Page.instantiate("versus-kept"));
            row.get("pairing").setTextContent(MatchText.title(replay.setup()));
            row.get("date").setTextContent(Text.date(replay.time(), Formats.DateStyle.LOCAL_MINUTE));
            row.get("score")
                    .setTextContent(MatchText.score(
                            MatchStats.wins(replay, replay.rounds().size())));
            row.get("unfinished").setHidden(kept.over());
            Route route = kept.over() ? new VersusRoute.Results(replay.id()) : new VersusRoute.Play(replay.id(), false);
            row.onClick("open", () -> context.router.go(route));
            list.appendChild(row.root());
        }
    }
}
