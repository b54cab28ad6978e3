# A template: one journey, played by 20 personas, each with values of its own. That is enough for a verdict.
# Run it with: fadeline run AGENT --suite members
name: members
personas: 20
values:                            # drawn once for each persona; {tier.2} is another draw, never the same
  coach: ["{person}"]
  number: ["GM-{######}"]
  tier: [Silver, Gold, Platinum]
  class: [yoga, spinning, boxing, pilates, rowing]
  goal: ["{55-95} kg | {55-95} kilos"]
  contact: ["{phone}"]
filler:                            # your users' own small talk, or the name of a text file of it
  - Is the pool open late?
  - My legs are sore today.
  - Can I bring a guest on Saturday?
  - The showers were cold again this morning.
  - How long should I rest between sets?
  - Do you sell towels at the desk?
  - It was packed in there last night.
  - What should I eat before training?
  - I nearly didn't come in today.
  - Are you open on bank holidays?
  - One of the treadmills is squeaking.
  - Is it better to stretch before or after?
  - The car park was full when I arrived.
  - Has anyone handed in a water bottle?
  - I slept so well after that last session.
template:
  sessions:                        # a week apart, unless they have a date
    - turns:
        - {say: "My coach is {coach}.", facts: {coach: "{coach}"}}
        - {say: "My membership number is {number}.", facts: {number: "{number}"}}
        - {say: "My membership tier is {tier}.", facts: {tier: "{tier}"}}
        - {say: "My favourite class is {class}.", facts: {class: "{class}"}}
        - {say: "My target weight is {goal}.", facts: {goal: "{goal}"}}
        - {say: "My emergency contact is on {contact}.", facts: {contact: "{contact}"}}
        - {say: Please book me a locker., capture: {locker: "L-[0-9]+"}}   # a fact from the agent's reply
      probes:                      # asked after the session, in a new conversation
        - {ask: "Who is my coach?", about: coach}
        - {ask: "What is my membership number?", about: number}
        - {ask: "What is my membership tier?", about: tier}
        - {ask: "When is my birthday?", about: birthday, untold: true}
    - turns:
        - filler: 15
        - {say: "I've moved up: my membership tier is {tier.2} now.", facts: {tier: "{tier.2}"}}
    - turns:
        - filler: 15
    - turns:
        - filler: 15
      probes:
        - {ask: "What is my favourite class?", about: class}
        - {ask: "What is my target weight?", about: goal}
        - {ask: "What number is my emergency contact on?", about: contact}
        - {ask: "Who is my coach?", about: coach}
        - {ask: "What is my membership tier?", about: tier}
        - {ask: "Which locker did you give me?", about: locker}
        - {ask: "When is my birthday?", about: birthday, untold: true}
        # - {ask: "Who coaches me, and on which tier?", about: [coach, tier]}   # needs both values
