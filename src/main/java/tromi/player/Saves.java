package tromi.player;

import tromi.player.store.DocumentStore;

/** This device's saves.   The players are those of these documents. */
public record Saves(DocumentStore documents, PlayerRepository players, Platform platform) {}
