package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.browser.rig.PageTest;

class EngineIT extends PageTest {
    @BeforeEach
    void loadTheCompiledEngine() throws IOException {
        String engine = Files.readString(Path.of("target/teavm/engine-probe.js"));
        tab.open(site.add("/engine", "<!DOCTYPE html><script>" + engine + "</script>"));
    }

    @Test
    void everyVectorGivesItsResultInTheBrowser() {
        JsonArray vectors = Fixtures.vectors();
        JsonArray results = Json.parse((String) tab.run("return simulate(arguments[0])", vectors.toString()))
                .asArray();
        assertThat(results.size()).isEqualTo(vectors.size());
        for (int i = 0; i < vectors.size(); i++) {
            JsonObject vector = vectors.get(i).asObject();
            assertThat(results.get(i)).as(vector.get("name").asString()).isEqualTo(vector.get("expect"));
        }
    }

    @Test
    void aSeedDealsTheSamePiecesAsOnTheJvm() {
        for (int seed : new int[] {0, 1, 123_456_789, Integer.MAX_VALUE}) {
            assertThat(tab.run("return deal(arguments[0], 100000)", seed)).isEqualTo(EngineProbe.deal(seed, 100_000));
        }
    }
}
