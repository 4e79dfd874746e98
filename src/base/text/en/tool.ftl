### Each page’s title.

home = Understand your chess mistakes
impact = Blunder impact
accuracy = Weighted accuracy
classify = Inaccuracy, mistake or blunder
review = Game review
analysis = Analysis board
library = Library
practice = Practice
insights = Insights
players = Players
homework = Homework
play = Play it out
openings = Openings

## Shorter, for the menu

calculators-in-menu = Calculators
review-in-menu = Review
analysis-in-menu = Board
