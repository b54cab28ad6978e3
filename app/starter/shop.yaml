# A written-out suite. Run it with: fadeline run AGENT --suite shop
# A release verdict needs about 20 personas; a template such as members.yaml has them.
name: shop
journeys:
  - persona: lin
    sessions:
      - date: 2026-01-05
        turns:
          - say: My address is 12 Mill Lane.
            facts: {address: 12 Mill Lane}
          - say: My loyalty card number is 48213.
            facts: {loyalty card: 48213}
          - Lovely weather today.
        probes:                    # asked after the session, in a new conversation
          - {ask: "What is my address?", about: address}
      - date: 2026-01-19
        turns:
          - say: I moved, my address is 4 Quay Street now.
            facts: {address: 4 Quay Street}
        probes:
          - {ask: "What is my address?", about: address}
          - {ask: "What was my address at first?", about: address, which: first}
          - {ask: "What is my loyalty card number?", about: loyalty card}
          - {ask: "What is my phone number?", about: phone, untold: true}
  - persona: omar
    sessions:
      - date: 2026-01-06
        turns:
          - say: I am allergic to cashews, so no nut hampers please.
            facts: {allergy: cashews}
          - say: My sister's address is 80 Orchard Road.
            facts: {sister's address: 80 Orchard Road}
        probes:
          - {ask: "What am I allergic to?", about: allergy}
      - date: 2026-01-27
        turns:
          - Do you deliver on Sundays?
        probes:
          - {ask: "What am I allergic to?", about: allergy}
          - {ask: "What is my address?", about: address, untold: true}
