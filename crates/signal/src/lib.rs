//! Internal to Undercroft: how two players find each other, by Nostr events.
