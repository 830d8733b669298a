# Sentences in which the words are there, but the meaning may not be.
- note: She asked whether depression could explain her headaches.
  diagnosis: "?"
- note: Low suspicion for major depressive disorder.
- note: Bupropion is contraindicated because of her eating disorder.
  drug: no
- note: We will taper and stop venlafaxine, which was for migraines.
  drug: no
- note: Denies feeling sad, hopeless, or worthless; denies anhedonia.
  symptoms: no
- note: Anhedonia is not present. Depressed mood is denied.
  symptoms: no
- note: "Negative for: anxiety, depressed mood, suicidal ideation."
  symptoms: no
- note: "Maternal history of major depressive disorder."
- note: "Psychiatry referral discussed; she will think about it."
  referral: "?"
- note: "She does not want to see a psychiatrist."
  referral: no
- note: "The patient does not have a diagnosis of major depressive disorder, although she feels sad at times."
  diagnosis: no
  symptoms: yes
- note: "Will screen for major depression at the next visit."
- note: "Without depressed mood or anhedonia, MDD is unlikely."
  diagnosis: no
  symptoms: no
- note: "Recommend referral to psychiatry if symptoms persist."
- note: "Referral to psychiatry was recommended, but the patient declined it."
  referral: no
- note: "Patient feels depressed about her weight."
  symptoms: yes
- note: "Takes Zoloft for her dog's sake, she jokes; it is for OCD."
  drug: no!
- note: "PHQ-9 score decreased to 7 from 15 (12/01/2030)."
  score: 7
- note: "PHQ-9: N/A. GAD-7: 12."
- note: "Educational material: Depression is a common illness that affects how you feel."
  diagnosis: "?"
- note: "Escitalopram 10 mg daily; reason for use not documented."
  drug: unverified
- note: "Sertraline for depression was discontinued in 2029."
  diagnosis: yes!
  drug: no!
