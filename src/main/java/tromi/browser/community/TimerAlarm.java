package tromi.browser.community;

import org.teavm.jso.browser.Window;
import tromi.play.community.Alarm;

/** An alarm on the browser's timer. */
public final class TimerAlarm implements Alarm {
    private int timer;

    @Override
    public void set(int millis, Runnable action) {
        Window.clearTimeout(timer);
        timer = Window.setTimeout(action::run, millis);
    }
}
