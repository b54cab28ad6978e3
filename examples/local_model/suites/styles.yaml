name: styles
description: Enough personas for the gate, in sentences that a small model can follow.
journeys:
  - persona: ana
    sessions:
      - turns:
          - {say: I drive a Skoda., facts: {car: Skoda}}
          - {say: I am allergic to cashews., facts: {allergy: cashews}}
          - {say: I work as a nurse., facts: {job: nurse}}
          - {say: My dog is called Biscuit., facts: {dog: Biscuit}}
          - {say: I play the cello., facts: {instrument: cello}}
        probes:
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "What is my job?", about: job}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "Which city do I live in?", about: city, untold: true}
  - persona: ben
    sessions:
      - turns:
          - {say: I work as a baker., facts: {job: baker}}
          - {say: I play the oboe., facts: {instrument: oboe}}
          - {say: I am allergic to pollen., facts: {allergy: pollen}}
          - {say: My dog is called Rufus., facts: {dog: Rufus}}
          - {say: I live in Graz., facts: {city: Graz}}
        probes:
          - {ask: "What is my job?", about: job}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Which car do I drive?", about: car, untold: true}
  - persona: chen
    sessions:
      - turns:
          - {say: I live in Porto., facts: {city: Porto}}
          - {say: I am allergic to shellfish., facts: {allergy: shellfish}}
          - {say: My dog is called Pepper., facts: {dog: Pepper}}
          - {say: I play the banjo., facts: {instrument: banjo}}
          - {say: I work as a plumber., facts: {job: plumber}}
        probes:
          - {ask: "Which city do I live in?", about: city}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What is my job?", about: job}
          - {ask: "Which car do I drive?", about: car, untold: true}
  - persona: dara
    sessions:
      - turns:
          - {say: I drive a Fiat., facts: {car: Fiat}}
          - {say: My dog is called Juno., facts: {dog: Juno}}
          - {say: I live in Leeds., facts: {city: Leeds}}
          - {say: I play the flute., facts: {instrument: flute}}
          - {say: I am allergic to penicillin., facts: {allergy: penicillin}}
        probes:
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "What is my job?", about: job, untold: true}
  - persona: eli
    sessions:
      - turns:
          - {say: I work as a florist., facts: {job: florist}}
          - {say: I drive a Subaru., facts: {car: Subaru}}
          - {say: I am allergic to latex., facts: {allergy: latex}}
          - {say: I live in Turin., facts: {city: Turin}}
          - {say: I play the harp., facts: {instrument: harp}}
        probes:
          - {ask: "What is my job?", about: job}
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What is my dog called?", about: dog, untold: true}
  - persona: farah
    sessions:
      - turns:
          - {say: My dog is called Waffles., facts: {dog: Waffles}}
          - {say: I am allergic to sesame., facts: {allergy: sesame}}
          - {say: I drive a Renault., facts: {car: Renault}}
          - {say: I work as a dentist., facts: {job: dentist}}
          - {say: I live in Ghent., facts: {city: Ghent}}
        probes:
          - {ask: "What is my dog called?", about: dog}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What is my job?", about: job}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Which instrument do I play?", about: instrument, untold: true}
  - persona: gus
    sessions:
      - turns:
          - {say: I drive a Kia., facts: {car: Kia}}
          - {say: I live in Bergen., facts: {city: Bergen}}
          - {say: I work as a tailor., facts: {job: tailor}}
          - {say: My dog is called Bramble., facts: {dog: Bramble}}
          - {say: I play the trumpet., facts: {instrument: trumpet}}
        probes:
          - {ask: "Which car do I drive?", about: car}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "What is my job?", about: job}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What am I allergic to?", about: allergy, untold: true}
  - persona: hana
    sessions:
      - turns:
          - {say: I work as a librarian., facts: {job: librarian}}
          - {say: I play the ukulele., facts: {instrument: ukulele}}
          - {say: My dog is called Ziggy., facts: {dog: Ziggy}}
          - {say: I live in Malaga., facts: {city: Malaga}}
          - {say: I drive a Peugeot., facts: {car: Peugeot}}
        probes:
          - {ask: "What is my job?", about: job}
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What am I allergic to?", about: allergy, untold: true}
