package tromi.browser.settings;

import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Languages;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.embed.QueryString;
import tromi.browser.route.Route;
import tromi.player.settings.LanguageChoice;
import tromi.text.Language;

/** Chooses the language. The page is loaded again in it. */
public final class LanguageScreen extends Screen<Route.Language> {
    private final LanguageChoice choice = new LanguageChoice(context.documents);
    private final HTMLElement browser = elements.onClick("browser", () -> choose(""));
    private final Map<String, HTMLElement> buttons = new LinkedHashMap<>();

    public LanguageScreen(AppContext context) {
        super(context, "language");
        for (Language language : Languages.OFFERED) {
            HTMLElement button = Dom.add(elements.get("languages"), "button", language.name());
            button.setAttribute("lang", language.tag());
            button.setAttribute("translate", "no");
            Dom.onClick(button, () -> choose(language.tag()));
            buttons.put(language.tag(), button);
        }
    }

    @Override
    protected HTMLElement onShow() {
        String shown = Dom.root().getAttribute("lang");
        buttons.forEach((tag, button) -> Dom.setPressed(button, tag.equals(shown)));
        browser.setHidden(choice.tag().isEmpty() && QueryString.get("lang") == null);
        return buttons.getOrDefault(shown, browser);
    }

    /** Where nothing can be saved, the address carries the choice. */
    private void choose(String tag) {
        choice.remember(tag);
        QueryString.reloadWith("lang", context.documents.cannotSave() && !tag.isEmpty() ? tag : null);
    }
}
