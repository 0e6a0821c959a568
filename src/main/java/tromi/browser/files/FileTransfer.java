package tromi.browser.files;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;
import tromi.browser.app.AppContext;
import tromi.browser.dom.Focus;
import tromi.browser.dom.Page;
import tromi.browser.dom.Promises;
import tromi.browser.dom.Urls;
import tromi.browser.route.Route;
import tromi.play.versus.MatchText;
import tromi.play.viewer.ReplayText;
import tromi.play.words.ModeText;
import tromi.player.Names;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FileKind;
import tromi.rules.json.FormatException;
import tromi.rules.json.PlainText;
import tromi.rules.json.ReadableJson;
import tromi.text.Message;
import tromi.text.Text;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;

/** Takes text out of the page and brings it in, as files. */
public final class FileTransfer {
    private static final int LONGEST_FILE_NAME = 60;
    /** A text box with more would freeze the page. */
    private static final int LONGEST_SHOWN = 6_000_000;

    private FileTransfer() {}

    /**
     * Offers text as a download. The title may be anything that a player typed. A sandbox drops a download
     * without a sign, so in a frame the text is shown as well.
     */
    public static void save(AppContext context, String title, String extension, String text) {
        save(context, title, extension, List.of(text));
    }

    /** The same for a text in parts. */
    public static void save(AppContext context, String title, String extension, List<String> parts) {
        Urls.download(fileName(title) + extension, parts);
        if (Focus.isFramed() && parts.stream().mapToInt(String::length).sum() <= LONGEST_SHOWN) {
            context.router.go(new Route.FileText(fileName(title) + extension, String.join("", parts)));
        }
    }

    public static void saveReplay(AppContext context, Replay replay) {
        String title = String.join(
                " ",
                replay.name(),
                ModeText.name(replay.setup().mode()),
                ReplayText.result(replay).replaceAll("[.,](?=[0-9]{3})", ""));
        save(context, title, ".tromi-replay.json", ReadableJson.of(ReplayFile.write(replay)));
    }

    public static void saveMatch(AppContext context, MatchReplay replay) {
        String title = String.join(" ", MatchText.names(replay.setup()));
        save(context, title, ".tromi-match.json", ReadableJson.of(MatchFile.write(replay)));
    }

    /**
     * Asks for a file, and gives its text to the reader. If the file is too large or unreadable, or the reader throws
     * {@link FormatException}, {@code onRefusal} gets a sentence that says why.
     */
    public static void choose(FileKind kind, Consumer<String> reader, Consumer<String> onRefusal) {
        HTMLInputElement picker = (HTMLInputElement) Page.element("file-picker");
        picker.setValue("");
        ((Picker) picker).setOnchange(event -> read(picker.getFiles().get(0), kind, reader, onRefusal));
        picker.click();
    }

    /** As {@link #choose}, for a file that is at hand. */
    static void read(File file, FileKind kind, Consumer<String> reader, Consumer<String> onRefusal) {
        Consumer<Message> refuse = problem -> onRefusal.accept(
                Text.of("files.notImported", "name", FormatException.quote(file.getName()), "problem", problem));
        if (file.getSize() > kind.mostBytes()) {
            refuse.accept(kind.tooLarge().problem());
            return;
        }
        Promises.await(
                textOf(file),
                text -> {
                    try {
                        reader.accept(text.stringValue());
                    } catch (FormatException e) {
                        refuse.accept(e.problem());
                    }
                },
                reason -> refuse.accept(problemOf(reason)));
    }

    /** Letters and digits of any script, with a hyphen for each run of anything else that ASCII has. */
    private static String fileName(String title) {
        String words = Names.tidy(title).toLowerCase(Locale.ROOT).replaceAll("[ -/:-`{-~]", " ");
        String name = PlainText.truncate(PlainText.tidy(words), LONGEST_FILE_NAME)
                .trim()
                .replace(' ', '-');
        return name.isEmpty() ? "tromi" : name;
    }

    /** Fails on what is not UTF-8, which {@code Blob.text} would garble. {@link #problemOf} words the failure. */
    @JSBody(
            params = "file",
            script = "var decoder = new TextDecoder('utf-8', {fatal: true});"
                    + " return file.arrayBuffer().then(decoder.decode.bind(decoder));")
    static native JSPromise<JSString> textOf(Blob file);

    /** Why {@link #textOf} failed. The decoder throws a {@code TypeError}, and reading a {@code DOMException}. */
    static Message problemOf(JSObject failure) {
        return isTypeError(failure) ? Message.of("error.file.notUtf8") : Message.of("files.unreadable");
    }

    @JSBody(params = "failure", script = "return failure instanceof TypeError;")
    private static native boolean isTypeError(JSObject failure);

    private interface Picker extends JSObject {
        @JSProperty
        void setOnchange(EventListener<Event> listener);
    }
}
