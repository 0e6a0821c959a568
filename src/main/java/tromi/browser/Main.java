package tromi.browser;

import tromi.browser.app.App;
import tromi.browser.app.AppContext;
import tromi.browser.app.Languages;
import tromi.browser.audio.SoundWorker;
import tromi.browser.backdrop.BackdropWorker;
import tromi.text.Text;

/** The entry point of the page, which also starts its own script again to paint landscapes and to make sounds. */
public final class Main {
    private Main() {}

    /** A worker gets its job's name, and the page nothing. */
    public static void main(String[] job) {
        if (job.length == 0) {
            Languages.load(problem -> {
                AppContext context = new AppContext();
                new App(context).start();
                if (problem != null) {
                    context.notices.tell(Text.of(problem));
                }
            });
        } else if (job[0].equals(BackdropWorker.NAME)) {
            BackdropWorker.run();
        } else if (job[0].equals(SoundWorker.NAME)) {
            SoundWorker.run();
        }
    }
}
