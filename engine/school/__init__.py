"""What a school needs: its policy, class lists, assignments and handed-in reports."""
