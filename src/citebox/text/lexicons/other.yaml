# A few words of languages that have no file of their own.
# en.yaml says what each list is for.

negation_words: nie ikke inte ej utan uden bez
name_particles: al
possible_particles: ibn el
legal_forms: ab oy oyj aps asa kk tbk
street_words: nagar marg
street_endings: gatan vej
