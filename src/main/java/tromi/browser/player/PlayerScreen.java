package tromi.browser.player;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.browser.route.Route;
import tromi.play.input.MenuCommand;
import tromi.play.words.Labels;
import tromi.player.AccountEditor;
import tromi.player.Guest;
import tromi.player.Names;
import tromi.player.Player;
import tromi.player.PlayerRepository;
import tromi.player.grade.Grade;
import tromi.text.Message;
import tromi.text.Text;

/** Asks who is playing: a typed name or a known one, with the grade ladder below. A guest's games go to a new name. */
public final class PlayerScreen extends Screen<Route.ChoosePlayer> {
    private final PlayerRepository players = context.players;
    private final HTMLInputElement input = elements.input("input");
    private final HTMLElement hint = elements.get("hint");
    private final HTMLElement heading = elements.get("heading");

    private final HTMLElement knownSection = elements.get("known-section");
    private final HTMLElement known = elements.get("known");
    private final List<HTMLElement> gradeCells = new ArrayList<>();

    public PlayerScreen(AppContext context) {
        super(context, "player");
        elements.onClick("go", this::submit);
        Dom.onInput(input, () -> describeTypedName(false));
        List<HTMLElement> tiers = Dom.all(root(), ".ladder ol");
        for (Grade grade : Grade.LADDER) {
            HTMLElement cell = Dom.add(tiers.get(grade.tier().ordinal()), "li", "" + grade.number());
            cell.setTitle(Text.of("name.gradeTarget", "grade", Labels.of(grade), "score", grade.promote()));
            gradeCells.add(cell);
        }
    }

    @Override
    protected HTMLElement onShow() {
        boolean naming = Guest.is(players.current());
        Dom.setClass(root(), "naming", naming);
        heading.setTextContent(Text.of(naming ? "name.headingForGuest" : "name.heading"));
        input.setValue("");
        listPlayers();
        describeTypedName(false);
        return input;
    }

    @Override
    protected void onSavesChanged() {
        listPlayers();
        describeTypedName(false);
    }

    /** Typing needs no click on the box, after a click on the background or when a frame gets the keyboard back. */
    @Override
    protected boolean onPress(String control, boolean repeat, double time) {
        if (control.startsWith("Key") && Dom.all(root(), ":focus").isEmpty()) {
            Focus.moveTo(input);
        }
        return super.onPress(control, repeat, time);
    }

    /** There is no form: a sandbox without allow-forms never fires its submit. */
    @Override
    protected void onChoice(MenuCommand command) {
        if (command.submits(Dom.isTyping())) {
            submit();
        } else {
            super.onChoice(command);
        }
    }

    private void submit() {
        if (players.names().problemWith(input.getValue()) == null) {
            choose(input.getValue());
        } else {
            describeTypedName(true);
            Focus.moveTo(input);
        }
    }

    private void choose(String name) {
        Player guest = players.current();
        if (guest != null && takesGuestsGames(name)) {
            // Its results are shown anew, as those of the player that it now belongs to.
            context.games.abandonIfOf(guest);
            new AccountEditor(context.documents, context.platform, players).name(guest, name, this::leave);
        } else {
            players.signIn(name);
            leave();
        }
    }

    private void leave() {
        if (isShowing()) {
            context.router.back();
        }
    }

    /** A known player gets them only from a game's results, where that is the question: elsewhere it may be a sister. */
    private boolean takesGuestsGames(String name) {
        Player named = players.named(name);
        return Guest.is(players.current())
                && !Guest.is(named)
                && (named == null || context.router.trailHas(route -> route instanceof Route.Results));
    }

    private void listPlayers() {
        known.clear();
        List<Player> all = players.players();
        all.removeIf(player -> Guest.is(player) && player.equals(players.current()));
        knownSection.setHidden(all.isEmpty());
        for (Player player : all) {
            HTMLElement button = Dom.add(Dom.add(known, "li", ""), "button", "");
            Dom.add(button, "bdi", Labels.of(player)).setAttribute("translate", "no");
            Dom.add(button, "span", " " + Labels.of(player.standing().grade()));
            Dom.onClick(button, () -> choose(player.name()));
        }
    }

    /** An empty box is no fault until the player tries to go on with it. */
    private void describeTypedName(boolean submitted) {
        String typed = input.getValue();
        Message problem = players.names().problemWith(typed);
        boolean wrong = problem != null && (submitted || !Names.tidy(typed).isEmpty());
        Player named = problem == null ? players.named(typed) : null;
        Grade grade = named == null ? Grade.LOWEST : named.standing().grade();
        input.setAttribute("aria-invalid", String.valueOf(wrong));
        Dom.setClass(hint, "wrong", wrong);
        if (problem != null && wrong) {
            hint.setTextContent(Text.of(problem));
        } else if (takesGuestsGames(typed)) {
            hint.setTextContent(Text.of(named == null ? "name.keepsGames" : "name.addsGames"));
        } else {
            hint.setTextContent(
                    Text.of(named == null ? "name.newPlayer" : "name.welcomeBack", "grade", Labels.of(grade)));
        }
        for (int index = 0; index < gradeCells.size(); index++) {
            Dom.setClass(gradeCells.get(index), "here", index == grade.index());
        }
    }
}
