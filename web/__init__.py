"""Holds the web pages: templates, ES modules and CSS, which are served as they are."""
