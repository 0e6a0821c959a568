package tromi.browser.worker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import tromi.bot.evaluation.ModeFamily;
import tromi.bot.evaluation.WeightsFile;
import tromi.learn.Lessons;

/** Runs in the build, and tells TeaVM which resources to put into a script: each gets those that its classes read. */
public final class ScriptResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        List<String> resources = new ArrayList<>();
        if (classes.contains(WeightsFile.class.getName())) {
            Stream.of(ModeFamily.values()).forEach(family -> resources.add("tromi/bot/" + family.fileName()));
        }
        if (classes.contains(Lessons.class.getName())) {
            resources.add(Lessons.RESOURCE);
        }
        return resources.toArray(new String[0]);
    }
}
