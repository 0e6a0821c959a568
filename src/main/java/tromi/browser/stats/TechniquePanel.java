package tromi.browser.stats;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Component;
import tromi.browser.dom.Elements;
import tromi.play.stats.Technique;
import tromi.text.Text;

/** The results' figures for a mode with hold and hard drop. */
public final class TechniquePanel extends Component {
    private final HTMLElement block = elements.get("technique");
    private final HTMLElement keys = elements.get("keys-per-piece");
    private final HTMLElement faults = elements.get("faults");
    private final HTMLElement spins = elements.get("spins");
    private final HTMLElement quads = elements.get("quads");
    private final HTMLElement backToBacks = elements.get("back-to-backs");
    private final HTMLElement bestCombo = elements.get("best-combo");
    private final HTMLElement trainer = elements.get("trainer");

    public TechniquePanel(Elements elements, Runnable openTrainer) {
        super(elements);
        elements.onClick("train", openTrainer);
    }

    /** Hidden for null. */
    public void show(@Nullable Technique technique) {
        block.setHidden(technique == null);
        if (technique != null) {
            keys.setTextContent(technique.keysPerPiece());
            faults.setTextContent(Text.number(technique.faults()));
            spins.setTextContent(Text.number(technique.spins()));
            quads.setTextContent(Text.number(technique.quads()));
            backToBacks.setTextContent(Text.number(technique.backToBacks()));
            bestCombo.setTextContent(technique.bestCombo() > 1 ? "×" + technique.bestCombo() : "—");
            trainer.setHidden(technique.faults() == 0);
        }
    }
}
