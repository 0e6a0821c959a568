package tromi.browser.community;

import tromi.browser.route.Route;

/** The list of contests. */
public record ContestsRoute() implements Route.OnServer {}
