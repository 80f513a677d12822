"""The forms of the sheets and the scores pages, and the view that htmx posts them to."""
