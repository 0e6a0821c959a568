package tromi.browser.community;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.board.BoardView;
import tromi.browser.dom.Dom;
import tromi.browser.wizard.ModeSummary;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GalleryMode;
import tromi.leaderboard.api.ModerationKind;
import tromi.play.community.ListedGame;
import tromi.play.community.ServerApi;
import tromi.play.wizard.ModeLibrary;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.json.FormatException;
import tromi.text.Formats;
import tromi.text.Text;

/** A published mode: what it is like, the ways to play and keep it, and the top of its board. */
public final class GalleryModeScreen extends ServerScreen<GalleryModeRoute> {
    private static final int TOP_ROWS = 5;

    private final ModeLibrary library = new ModeLibrary(context.documents, context.platform);
    private final PreviewPlayer player = new PreviewPlayer(context);
    private final HTMLElement picture = elements.get("picture");
    private final MovingPreview preview = new MovingPreview(picture, BoardView.Detail.FIELD_AND_BOXES, context);
    private final ModeSummary summary = new ModeSummary(elements.get("summary"));
    private final ReportButton report = new ReportButton(context, elements.get("report"));
    private final LiveTable top =
            new LiveTable(context, elements.get("top"), elements.get("caption"), Text.of("column.name"));
    private final HTMLElement topNote = elements.get("top-note");
    private final HTMLElement name = elements.get("name");
    private final HTMLElement description = elements.get("description");
    private final HTMLElement author = elements.get("author");
    private final HTMLElement facts = elements.get("facts");
    private final HTMLElement play = elements.onClick("play", () -> context.starter.play(mode()));
    private final HTMLElement save = elements.onClick("save", this::save);
    private String id = "";
    private @Nullable GalleryMode shown;

    public GalleryModeScreen(AppContext context) {
        super(context, "gallery-mode");
        elements.onClick("share", () -> copyLink("mode/" + mode().id()));
        elements.onClick("board", () -> context.router.go(BoardRoute.of(mode())));
        elements.onClick("contest", () -> context.router.go(new NewContestRoute(mode())));
        Dom.onClick(
                author,
                () -> context.router.go(
                        new PlayerRoute(Objects.requireNonNull(shown).author())));
    }

    @Override
    void begin(GalleryModeRoute route) {
        id = route.id();
        shown = null;
        name.setTextContent(Text.of("live.customMode"));
        top.show(List.of(), "");
        showTopNote(Text.of("live.loading"));
    }

    @Override
    void load() {
        get("modes/" + ServerApi.encode(id), GalleryMode::read, this::show);
    }

    @Override
    protected void onHide() {
        super.onHide();
        player.stop();
    }

    private void show(GalleryMode published) {
        shown = published;
        Mode mode = published.mode();
        Dom.updateText(name, ModeText.name(mode));
        updateTitle();
        Dom.updateText(description, ModeText.description(mode));
        Dom.updateText(author.querySelector("bdi"), published.author());
        NameBadge.show(author.querySelector("i"), published.author());
        Dom.updateText(
                facts,
                Text.of(
                        "gallery.facts",
                        "date",
                        Text.date(published.time(), Formats.DateStyle.LOCAL_DAY),
                        "count",
                        published.games()));
        summary.show(mode.config());
        NameBadge.tint(root(), mode.id());
        preview.show(mode);
        player.play(List.of(preview));
        report.show(new ReportRoute(ModerationKind.HIDE_MODE, mode.id(), mode.name()));
        showWhetherSaved();
        lead(play);
        api().get(
                        "boards/" + BoardRoute.of(mode).board() + "?rows=" + TOP_ROWS,
                        BoardSlice::read,
                        this::showTop,
                        failure -> showTopNote(failure.sentence()));
    }

    private void showTop(BoardSlice slice) {
        if (shown != null && slice.mode().equals(mode().id())) {
            top.show(
                    slice.rows().stream()
                            .map(row -> ListedGame.of(row, slice.ranking(), context.platform.now()))
                            .toList(),
                    ownName());
            showTopNote(slice.rows().isEmpty() ? Text.of("boardScreen.empty") : "");
        }
    }

    private void showTopNote(String text) {
        Dom.updateText(topNote, text);
        topNote.setHidden(text.isEmpty());
    }

    private void save() {
        library.load();
        if (library.idOf(mode()) != null) {
            return;
        }
        try {
            library.add(mode());
        } catch (FormatException full) {
            status.warn(Text.of(full.problem()));
            return;
        }
        boolean cannotSave = context.documents.cannotSave();
        status.show(Text.of(cannotSave ? "editor.cannotSave" : "editor.savedNews"), cannotSave);
        context.reloadSaves();
        showWhetherSaved();
    }

    private void showWhetherSaved() {
        library.load();
        boolean saved = library.idOf(mode()) != null;
        Dom.updateText(save, Text.of(saved ? "gallery.saved" : "gallery.save"));
        Dom.setUsable(save, !saved);
    }

    private Mode mode() {
        return Objects.requireNonNull(shown).mode();
    }
}
