/**
 * Reviews games and gives hints, using the bot's network.
 *
 * <p>A Tromi line is worth at most 3,333 points: 1,666 for efficiency and 1,667 as its share of a quad's bonus. The
 * review divides the points that a game missed exactly, from those two figures. The cost of a single placement is the
 * network's estimate, scaled to the player's own points a line, and is not part of that sum.
 *
 * <p>The reason shown for a mistake is the most visible difference between two boards; the network may have had others.
 * The coach assumes human input speed, so it is more cautious than the full-strength bot and faults some of its moves.
 *
 * <p>Answers cross from the worker to the page as JSON. They are never stored, so they have no version.
 */
package tromi.bot.coach;
