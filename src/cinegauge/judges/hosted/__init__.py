"""Judges that a server runs. The SDKs are imported only when a call is about to be made."""
