"""The Slack bot. It needs the extra `hrdesk[slack]`."""
