"""Publishing what is in force as files for assistants to read, and auditing whether those files are still current."""
