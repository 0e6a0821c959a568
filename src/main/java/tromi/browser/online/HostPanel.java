package tromi.browser.online;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.dom.ChoiceButtons;
import tromi.browser.dom.Component;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Focus;
import tromi.play.online.RoomText;
import tromi.play.versus.MatchText;
import tromi.play.words.ModeText;
import tromi.player.store.SavedItems;
import tromi.player.versus.VersusChoices;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.MatchSetup;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;

/** What a room's host chooses: the mode, the rounds, the bots, and whether newcomers are let in. */
final class HostPanel extends Component {
    private final AppContext context;
    private final Consumer<PageMessage> server;
    private final HTMLElement modeRow = elements.get("modes");
    private final HTMLElement levels = elements.get("levels");
    private final ChoiceButtons<Boolean> race = new ChoiceButtons<>(elements.get("kinds"), this::onKindChosen);
    private final ChoiceButtons<Mode> modes = new ChoiceButtons<>(modeRow, this::sendOptions);
    private final ChoiceButtons<Integer> firstTo = new ChoiceButtons<>(elements.get("first-to"), this::sendOptions);
    private final HTMLElement addBot = elements.onClick("add-bot", () -> offerLevels(levels.isHidden()));
    private final HTMLElement openSwitch = elements.onClick("open", this::flipOpen);
    private boolean open;

    /** Null until the buttons show a room's. */
    private @Nullable RoomOptions shown;

    HostPanel(AppContext context, Elements elements, Consumer<PageMessage> server) {
        super(elements);
        this.context = context;
        this.server = server;
        race.show(List.of(false, true), races -> Text.of(races ? "online.race" : "online.attack"));
        firstTo.show(VersusChoices.ROUNDS_TO_WIN, count -> Text.number(count));
        for (BotLevel level : BotLevel.values()) {
            Dom.onClick(Dom.add(levels, "button", MatchText.level(level)), () -> {
                server.accept(new HostOrder.AddBot(level));
                offerLevels(false);
                Focus.moveTo(addBot);
            });
        }
    }

    /** For another room. */
    void reset() {
        shown = null;
        offerLevels(false);
    }

    void show(RoomState room, boolean hosting) {
        boolean seatIsFree = room.players().size() < MatchSetup.MOST_SEATS;
        addBot.setHidden(!hosting || !seatIsFree);
        if (addBot.isHidden()) {
            offerLevels(false);
        }
        RoomOptions options = room.options();
        if (!hosting || options.equals(shown)) {
            return;
        }
        Mode mode = options.mode();
        boolean races = RoomText.isRace(mode);
        if (shown == null || races != race.chosen()) {
            race.choose(each -> each == races);
            listModes(Stream.of(mode));
        }
        shown = options;
        open = options.open();
        modes.choose(each -> each.id().equals(mode.id()));
        firstTo.choose(count -> count == options.firstTo());
        Dom.setChecked(openSwitch, open);
    }

    private void onKindChosen() {
        listModes(Stream.empty());
        sendOptions();
    }

    /** An earlier host may have chosen a mode that this browser does not have. */
    private void listModes(Stream<Mode> chosen) {
        Stream<Mode> saved = SavedItems.ofModes(context.documents, context.platform).entries().stream()
                .map(SavedItems.Entry::item);
        Map<String, Mode> byId = new LinkedHashMap<>();
        Stream.concat(Stream.concat(Modes.WITH_VERSUS.stream(), saved), chosen)
                .filter(mode -> RoomText.isRace(mode) == race.chosen())
                .forEach(mode -> byId.putIfAbsent(mode.id(), mode));
        modes.show(List.copyOf(byId.values()), ModeText::name);
        modeRow.setHidden(byId.size() == 1);
    }

    private void flipOpen() {
        open = !open;
        sendOptions();
    }

    private void sendOptions() {
        server.accept(new HostOrder.SetOptions(new RoomOptions(modes.chosen(), firstTo.chosen(), open)));
    }

    private void offerLevels(boolean offered) {
        levels.setHidden(!offered);
        addBot.setAttribute("aria-expanded", String.valueOf(offered));
    }
}
