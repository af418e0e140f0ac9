//! Internal to Undercroft: the server's relay for signalling, and its TURN credentials.
