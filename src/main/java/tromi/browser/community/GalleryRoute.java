package tromi.browser.community;

import tromi.browser.route.Route;

/** The modes that players have published. */
public record GalleryRoute() implements Route.OnServer {}
