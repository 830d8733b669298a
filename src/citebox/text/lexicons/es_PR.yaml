# Puerto Rico.
# en.yaml says what each list is for.

abbreviations: urb bo
unit_words: cuerda
honorifics: lcdo lcda
street_words: urb
towns: >-
  aguasbuenas caborojo juanadiaz lasmarias laspiedras riogrande riopiedras sabanagrande sangerman sanjuan sanlorenzo
  sansebastian santaisabel toaalta toabaja trujilloalto vegaalta vegabaja hatorey
