package tromi.browser.viewer;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.Blob;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Promises;
import tromi.browser.dom.StatusLine;
import tromi.browser.dom.Urls;
import tromi.browser.files.Clipboard;
import tromi.browser.route.ViewerRoute;
import tromi.engine.Field;
import tromi.leaderboard.api.Receipt;
import tromi.play.community.OutboxEntry;
import tromi.play.words.VerdictText;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.replay.Replay;
import tromi.rules.json.FormatException;
import tromi.text.Text;

/** A picture of a game's result, and the link to its replay, to pass on together. */
public final class ShareScreen extends Screen<ViewerRoute.Share> {
    private static final String FILE_NAME = "tromi.png";

    private final HTMLElement canvas = elements.get("picture");
    private final ResultPicture picture = new ResultPicture(canvas);
    private final HTMLInputElement link = elements.input("link");
    private final HTMLElement advice = elements.get("advice");
    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLElement send = elements.onClick("send", this::send);
    private final HTMLElement copyPicture = elements.onClick("copy-picture", this::copyPicture);
    private final HTMLElement copyLink =
            elements.onClick("copy-link", () -> Clipboard.copy(link, Text.of("viewer.linkCopied"), status::say));
    private @Nullable Replay replay;
    private @Nullable Field field;
    private String triumph = "";
    private List<String> qr = List.of();

    public ShareScreen(AppContext context) {
        super(context, "share");
        elements.onClick(
                "save", () -> Promises.await(pngOf(canvas), png -> Urls.download(FILE_NAME, png), this::onFailure));
        send.setHidden(!canShare());
    }

    @Override
    protected void onEnter(ViewerRoute.Share route) {
        Replay shown = subject();
        field = shown == null ? null : lastFieldOf(shown);
        if (shown == null || field == null) {
            context.router.showMissing(Text.of("missing.replay"));
            return;
        }
        replay = shown;
        triumph = triumphOf(shown);
        status.clear();
        canvas.setAttribute("aria-label", ReplayLink.label(shown));
        showLink("", "");
        ReplayLink.make(context, shown, serverIdOf(route), this::showLink, problem -> showLink("", problem));
    }

    @Override
    protected HTMLElement onShow() {
        draw();
        return send.isHidden() ? copyPicture : send;
    }

    /** Only the current player's own games are known to have any. */
    private String triumphOf(Replay game) {
        Player player = context.players.current();
        Outcome outcome =
                player == null ? null : player.outcomeOf(game.id(), game.setup().mode());
        if (outcome == null) {
            return "";
        }
        if (outcome.verdict().isPromotion()) {
            return VerdictText.headline(outcome.verdict());
        }
        return game.setup().isRanked() && outcome.isNewBest() ? Text.of("results.record") : "";
    }

    private String serverIdOf(ViewerRoute.Share route) {
        OutboxEntry sent = context.server == null
                ? null
                : context.server.client().entries.withId(route.game().id());
        Receipt receipt = sent == null ? null : sent.receipt();
        return receipt == null ? route.serverId() : receipt.id();
    }

    private static @Nullable Field lastFieldOf(Replay replay) {
        try {
            return replay.verified().field();
        } catch (FormatException damaged) {
            return null;
        }
    }

    private void showLink(String address, String note) {
        link.setValue(address);
        link.setHidden(address.isEmpty());
        copyLink.setHidden(address.isEmpty());
        advice.setTextContent(note);
        qr = List.of();
        draw();
        // Only a server's address is short enough to be scanned.
        if (context.server != null && address.startsWith(context.server.api().address() + "game/")) {
            context.server.api().getQr(address, rows -> {
                if (address.equals(link.getValue())) {
                    qr = rows;
                    draw();
                }
            });
        }
    }

    private void draw() {
        picture.draw(
                Objects.requireNonNull(replay), Objects.requireNonNull(field), context.appearance.look(), triumph, qr);
    }

    private void send() {
        String text = (canvas.getAttribute("aria-label") + " " + link.getValue()).trim();
        Promises.await(
                pngOf(canvas),
                png -> Promises.await(share(png, FILE_NAME, text), done -> {}, this::onFailure),
                this::onFailure);
    }

    private void copyPicture() {
        Promises.await(copy(pngOf(canvas)), done -> status.say(Text.of("sharing.copied")), this::onFailure);
    }

    private void onFailure(JSObject reason) {
        if (!isCancellation(reason)) {
            status.warn(Text.of("sharing.forbidden"));
        }
    }

    @JSBody(params = "canvas", script = "return new Promise(function(done) { canvas.toBlob(done); });")
    private static native JSPromise<Blob> pngOf(HTMLElement canvas);

    /** Safari allows it only in the click itself, so it is handed a promise. */
    @JSBody(
            params = "png",
            script =
                    "return navigator.clipboard ? navigator.clipboard.write([new ClipboardItem({'image/png': png})]) : Promise.reject({});")
    private static native JSPromise<JSObject> copy(JSPromise<Blob> png);

    @JSBody(
            script =
                    "return !!navigator.canShare && navigator.canShare({files: [new File([], 'a.png', {type: 'image/png'})]});")
    private static native boolean canShare();

    @JSBody(
            params = {"png", "name", "text"},
            script = "return navigator.share({files: [new File([png], name, {type: png.type})], text: text});")
    private static native JSPromise<JSObject> share(Blob png, String name, String text);

    @JSBody(params = "reason", script = "return reason.name === 'AbortError';")
    private static native boolean isCancellation(JSObject reason);
}
