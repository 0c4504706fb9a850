"""What the dialects share, by topic. Third parties may use it too."""
