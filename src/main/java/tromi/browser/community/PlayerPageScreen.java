package tromi.browser.community;

import java.util.Comparator;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Dom;
import tromi.browser.player.StandingView;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.PlayerPage;
import tromi.play.community.Failure;
import tromi.play.community.ListedGame;
import tromi.play.community.ServerApi;
import tromi.player.Names;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.rules.json.PlainText;
import tromi.text.Formats;
import tromi.text.Text;

/** A player as the server knows them: grade, bests and recent games. */
public final class PlayerPageScreen extends ServerScreen<PlayerRoute> {
    private final HTMLElement name = elements.get("name");
    private final HTMLElement badge = elements.get("badge");
    private final HTMLElement about = elements.get("about");
    private final HTMLElement standing = elements.get("standing");
    private final HTMLElement bestSection = elements.get("best-section");
    private final HTMLElement noGames = elements.get("no-games");
    private final LiveTable bests = table("bests");
    private final LiveTable recent = table("recent");
    private final ReportButton report = new ReportButton(context, elements.get("report"));
    private String wanted = "";

    public PlayerPageScreen(AppContext context) {
        super(context, "player-page");
        link("boards", BoardRoute.FIRST);
        elements.onClick("share", () -> copyLink("#/player/" + ServerApi.encode(wanted)));
    }

    @Override
    void begin(PlayerRoute route) {
        wanted = route.name();
        showName(PlainText.truncate(wanted, Names.MAX_CHARACTERS));
    }

    @Override
    void load() {
        get("players?name=" + ServerApi.encode(wanted), PlayerPage::read, this::show);
    }

    @Override
    String explain(Failure failure) {
        return failure.error() == ApiError.NOT_FOUND ? Text.of("live.noSuchPlayer") : failure.sentence();
    }

    private LiveTable table(String ref) {
        return new LiveTable(context, elements.get(ref), elements.get(ref + "-heading"), Text.of("live.mode"));
    }

    private void showName(String shown) {
        Dom.updateText(name, shown);
        NameBadge.show(badge, shown);
    }

    private void show(PlayerPage page) {
        long now = context.platform.now();
        showName(page.name());
        updateTitle();
        Dom.updateText(
                about,
                Text.of(
                        "live.aboutPlayer",
                        "role",
                        page.admin() ? "admin" : "player",
                        "count",
                        page.games(),
                        "date",
                        Text.date(page.joined(), Formats.DateStyle.LOCAL_DAY)));
        Grade grade = Grade.LADDER.get(Math.max(0, Math.min(Grade.HIGHEST.index(), page.grade())));
        StandingView.show(standing, new Standing(grade, page.meter()));
        bests.show(
                page.bests().stream()
                        .sorted(Comparator.comparingInt(best -> best.row().place()))
                        .map(best -> ListedGame.of(best, now))
                        .toList(),
                "");
        recent.show(page.recent().stream().map(game -> ListedGame.of(game, now)).toList(), "");
        bestSection.setHidden(page.bests().isEmpty());
        noGames.setHidden(!page.recent().isEmpty());
        report.show(
                page.admin() || page.name().equals(ownName())
                        ? null
                        : new ReportRoute(ModerationKind.RENAME, page.name(), page.name()));
    }
}
