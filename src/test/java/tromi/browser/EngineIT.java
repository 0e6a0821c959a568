package tromi.browser;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tromi.browser.rig.Build;
import tromi.browser.rig.PageTest;

class EngineIT extends PageTest {
    @ParameterizedTest
    @EnumSource
    void theCompiledEngineAgreesWithTheJvm(Build build) {
        tab.open(build.probe(site));
        ProbeChecks checks = new ProbeChecks(tab::run);
        checks.vectors();
        checks.randomModes();
        checks.replays();
        checks.matches();
        checks.deals();
    }
}
