package tromi.browser.practice;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.dom.Dom;
import tromi.browser.route.Route;
import tromi.browser.settings.SettingControls;
import tromi.engine.Speed;
import tromi.play.LevelPractice;
import tromi.play.stats.SectionPlan;
import tromi.play.wizard.SpeedColumn;
import tromi.play.words.Figures;
import tromi.play.words.ModeText;
import tromi.rules.LevelStarts;
import tromi.rules.Mode;
import tromi.rules.config.ModeConfig;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** A mode's levels with their speeds, to start a practice game at. */
public final class PracticeScreen extends Screen<Route.Practice> {
    private static final List<SpeedColumn> COLUMNS =
            List.of(SpeedColumn.GRAVITY, SpeedColumn.ENTRY, SpeedColumn.LOCK, SpeedColumn.DAS);

    private final HTMLElement modeName = elements.get("mode");
    private final HTMLElement rows = elements.get("levels");
    private final HTMLElement loopAbout = elements.get("loop-about");

    public PracticeScreen(AppContext context) {
        super(context, "practice");
        SettingControls.connect(context, root());
    }

    @Override
    protected void onEnter(Route.Practice route) {
        Mode mode = route.mode();
        SectionPlan plan = SectionPlan.of(mode.config());
        modeName.setTextContent(ModeText.name(mode));
        loopAbout.setTextContent(Text.of("practice.loopAbout", "by", Ascii.idOf(plan.by()), "count", plan.size()));
        rows.clear();
        new LevelStarts(mode).levels().forEach(level -> addRow(new LevelPractice(mode, level)));
    }

    @Override
    protected HTMLElement onShow() {
        return rows.querySelector("button");
    }

    private void addRow(LevelPractice practice) {
        ModeConfig config = practice.mode().config();
        HTMLElement row = Dom.add(rows, "tr", "");
        String name =
                config.hasLevels() ? Text.of("hud.newLevel", "level", practice.level()) : Text.of("practice.start");
        HTMLElement button = Dom.add(Dom.add(row, "th", "").withAttr("scope", "row"), "button", name);
        Dom.onClick(button, () -> context.starter.practise(practice));
        Speed speed = practice.speed();
        for (SpeedColumn column : COLUMNS) {
            String figure = column.isUsedBy(config)
                    ? column.scale().unit().typed(column.of(speed))
                    : Figures.frames(context.settings.handling().das());
            Dom.add(row, "td", column == SpeedColumn.GRAVITY ? Text.of("practice.inG", "gravity", figure) : figure);
        }
    }
}
