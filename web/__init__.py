"""The pages and HTTP routes. They get company data only through the assistant's tools."""
