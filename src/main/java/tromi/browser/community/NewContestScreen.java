package tromi.browser.community;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.StatusLine;
import tromi.browser.dom.TimeBox;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.play.community.ContestForm;
import tromi.play.community.ContestText;
import tromi.play.words.ModeText;
import tromi.player.store.SavedItems;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.text.Text;

/** The form that opens a contest. Every box has buttons that fill it, for a gamepad. */
public final class NewContestScreen extends Screen<NewContestRoute> {
    private static final List<Integer> TRIES = List.of(0, 1, 2, 3, 5, 10);

    private final StatusLine status = new StatusLine(elements.get("status"));
    private final HTMLInputElement title = elements.input("title");
    private final TimeBox starts = new TimeBox(elements.input("starts"));
    private final TimeBox ends = new TimeBox(elements.input("ends"));
    private final ChoiceButtons<Mode> modes = new ChoiceButtons<>(elements.get("modes"), this::suggestTitle);
    private final ChoiceButtons<Integer> tries = new ChoiceButtons<>(elements.get("tries"), () -> {});
    private final ChoiceButtons<Boolean> oneSeed = new ChoiceButtons<>(elements.get("seeds"), () -> {});
    private boolean sending;

    public NewContestScreen(AppContext context) {
        super(context, "new-contest");
        title.setAttribute("maxlength", "" + ContestRules.LONGEST_TITLE);
        elements.get("zone").setTextContent(Text.of("contest.zone", "zone", TimeBox.zone()));
        elements.onClick("now", () -> startIn(0));
        elements.onClick("in-an-hour", () -> startIn(ContestForm.HOUR));
        elements.onClick("tomorrow", () -> startIn(ContestForm.DAY));
        elements.onClick("an-hour", () -> endAfter(ContestForm.HOUR));
        elements.onClick("a-day", () -> endAfter(ContestForm.DAY));
        elements.onClick("a-week", () -> endAfter(7 * ContestForm.DAY));
        elements.onClick("open", this::open);
    }

    @Override
    protected void onEnter(NewContestRoute route) {
        if (context.server == null) {
            context.router.showMissing(Text.of("live.needsServer"));
            return;
        }
        Map<String, Mode> offered = new LinkedHashMap<>();
        Modes.ALL.forEach(mode -> offered.put(mode.id(), mode));
        offered.putIfAbsent(route.mode().id(), route.mode());
        SavedItems.ofModes(context.documents, context.platform)
                .entries()
                .forEach(saved -> offered.putIfAbsent(saved.item().id(), saved.item()));
        modes.show(List.copyOf(offered.values()), ModeText::name);
        modes.choose(mode -> mode.id().equals(route.mode().id()));
        tries.show(TRIES, count -> count == 0 ? Text.of("contest.anyNumber") : Text.number(count));
        oneSeed.show(List.of(false, true), ContestText::pieces);
        title.setValue("");
        suggestTitle();
        starts.set(context.platform.now());
        endAfter(ContestForm.DAY);
    }

    @Override
    protected HTMLElement onShow() {
        return elements.get("modes").querySelector("[aria-pressed=true]");
    }

    private void suggestTitle() {
        title.setAttribute("placeholder", ContestForm.usualTitle(modes.chosen()));
    }

    /** It stays as long as it was. */
    private void startIn(long millis) {
        long length = starts.get() > 0 && ends.get() > starts.get() ? ends.get() - starts.get() : ContestForm.DAY;
        starts.set(context.platform.now() + millis);
        endAfter(length);
    }

    private void endAfter(long millis) {
        ends.set(Math.max(starts.get(), context.platform.now()) + millis);
        status.clear();
    }

    private void open() {
        ContestForm form = new ContestForm(
                title.getValue(), modes.chosen(), starts.get(), ends.get(), tries.chosen(), oneSeed.chosen());
        status.warn(form.problem(context.platform.now()));
        if (form.problem(context.platform.now()).isEmpty() && !sending) {
            JoinPrompt.require(context, () -> send(form));
        }
    }

    private void send(ContestForm form) {
        sending = true;
        status.say(Text.of("live.sending"));
        Objects.requireNonNull(context.server)
                .api()
                .post(
                        "contests",
                        form.json(context.platform.now()),
                        Contest::read,
                        contest -> {
                            sending = false;
                            if (isShowing()) {
                                context.router.replace(new ContestRoute(contest.id()));
                            }
                        },
                        failure -> {
                            sending = false;
                            status.warn(failure.sentence());
                        });
    }
}
