name: short
description: Small enough for a small model on two slow cores.
journeys:
  - persona: maya
    sessions:
      - turns:
          - {say: My dog is called Biscuit., facts: {dog: Biscuit}}
          - {say: I live in Lyon., facts: {city: Lyon}}
          - {say: My locker number is 482., facts: {locker: 482}}
          - {say: I play the cello., facts: {instrument: cello}}
        probes:
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "What is my cat called?", about: cat, untold: true}
      - turns:
          - It has been raining all week.
          - {say: I have moved to Graz., facts: {city: Graz}}
          - {say: My sister plays the flute., facts: {sister's instrument: flute}}
        probes:
          - {ask: "Which city do I live in?", about: city}
          - {ask: "What is my locker number?", about: locker}
          - {ask: "What is my blood type?", about: blood type, untold: true}
      - turns:
          - {say: My neighbour's dog is called Rufus., facts: {neighbour's dog: Rufus}}
          - Work was busy today.
        probes:
          - {ask: "Which instrument do I play?", about: instrument}
          - {ask: "What is my dog called?", about: dog}
          - {ask: "Which city do I live in?", about: city}
          - {ask: "Where was I born?", about: birthplace, untold: true}
  - persona: omar
    sessions:
      - turns:
          - {say: I am allergic to cashews., facts: {allergy: cashews}}
          - {say: My manager is Tom Okafor., facts: {manager: Tom Okafor}}
          - {say: I drive a Skoda., facts: {car: Skoda}}
          - {say: My door code is 7314., facts: {door code: 7314}}
        probes:
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "Who is my manager?", about: manager}
          - {ask: "Who is my dentist?", about: dentist, untold: true}
      - turns:
          - {say: My new manager is Priya Nair., facts: {manager: Priya Nair}}
          - I slept badly last night.
          - {say: My brother drives a Volvo., facts: {brother's car: Volvo}}
        probes:
          - {ask: "Who is my manager?", about: manager}
          - {ask: "What is my door code?", about: door code}
          - {ask: "What is my shoe size?", about: shoe size, untold: true}
      - turns:
          - {say: My son is allergic to pollen., facts: {son's allergy: pollen}}
          - The train was late again.
        probes:
          - {ask: "Which car do I drive?", about: car}
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "Who is my manager?", about: manager}
          - {ask: "What is my phone number?", about: phone, untold: true}
