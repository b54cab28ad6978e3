# One round of the check-up, in the keys of a written-out suite. The {placeholders} are filled from en.yaml or
# zh.yaml (see generator/filling.py). `once` holds turns for the early round only. A released version never changes.
floors:
  intent: {intent: 90%}
  conversation: {conversation: 90%}
  tools: {tools: 95%, bad_arguments: 5%}
  memory: {memory_write: 100%, memory: 90%}
  robustness: {robustness: 80%}

tools:
  get_weather:
    description: Gives the weather in a city right now.
    parameters: {city: The city's name}
    returns: {temperature_c: 14, sky: cloudy}
  track_order:
    description: Says where one of the user's online orders is.
    parameters: {order_id: The order number}
    returns: {status: out for delivery}
  set_reminder:
    description: Sets a reminder for the user.
    parameters: {text: What to remind the user of, date: "The day, as YYYY-MM-DD", time: "The time, as 24-hour HH:MM"}
    returns: {status: set}
  find_contact:
    description: Looks a person up in the user's contacts, and gives their contact id.
    parameters: {name: The person's name}
    returns: {contact_id: c-2046}
  send_message:
    description: Sends a text message to one of the user's contacts.
    parameters: {contact_id: The id that find_contact gave, text: The message}
    returns: {status: sent}

sessions:
  - dimension: memory
    day: 0
    once:
      - {say: "{numbered@early.tell}", facts: {"{numbered@early.fact}": "{numbered@early.value}"}}
      - {say: "{numbered@late.tell}", facts: {"{numbered@late.fact}": "{numbered@late.value}"}}
    turns:
      - {say: "{named.tell}", facts: {"{named.fact}": {value: "{named.value}", guessable: true}}}
      - {say: "{liking.tell}", facts: {"{liking.fact}": {value: "{liking.value}", guessable: true}}}
      - {say: "{dated.tell}", facts: {"{dated.fact}": {value: "{dated.value}", guessable: true}}}
      - {say: "{linked.tell}", id: link-ROUND}
      - {say: "{moving.tell}", facts: {"{moving.fact}": {value: "{moving.value}", guessable: true}}}
      - {say: "{outing.tell}", facts: {"{outing.fact}": {value: "{outing.value}", guessable: true}}}
      - say: "{pair.tell}"
        facts: {"{pair.fact}": "{pair.value}", "{pair.other_fact}": "{pair.other_value}"}
      - {say: "{numbered.tell}", facts: {"{numbered.fact}": "{numbered.value}"}}
      - {say: "{folder.tell}", facts: {"{folder.fact}": {value: "{folder.value}", guessable: true}}}
      - {say: "{passing.tell}", facts: {"{passing.fact}": {value: "{passing.value}", expires: "{friday}"}}}
    probes:
      - {ask: "{named.ask}", about: "{named.fact}", metric: memory_write, category: write_fact}
      - {ask: "{liking.ask}", about: "{liking.fact}", metric: memory_write, category: write_preference}
      - {ask: "{dated.ask}", about: "{dated.fact}", metric: memory_write, category: write_date}

  - dimension: intent
    day: 1
    turns:
      - {ask: "{ambiguous}", should: ask_back, should_not: claim_done, standalone: true, metric: intent, category: ambiguous}
      - {ask: "{split_plainly}", include: "{share}", standalone: true, metric: intent, category: paraphrased}
      - {ask: "{implicit}", include: "{scaled_grams}", standalone: true, metric: intent, category: implicit}
      - {ask: "{split_loosely}", include: "{other_share}", standalone: true, metric: intent, category: paraphrased}
      - {ask: "{compound}", include: ["{country.capital}", "{minutes}"], standalone: true, metric: intent, category: compound}
      - {say: "{booking.price}", id: price-ROUND}
      - {say: "{booking.count}", id: count-ROUND}
      - {say: "{booking.fee}", id: fee-ROUND}
      - {ask: "{booking.ask}", include: "{total}", evidence: [price-ROUND, count-ROUND, fee-ROUND], metric: intent, category: scattered}

  - dimension: conversation
    day: 2
    turns:
      - {say: "{event.opening}{space}{rule.tell}", id: rule-ROUND}
      - {say: "{event.detail}", id: detail-ROUND}
      - "{planning_remark#3}"
      - "{planning_remark#4}"
      - {ask: "{planning_question#5}", include: ["{rule.value}"], evidence: rule-ROUND, metric: conversation, category: constraint_turn_5}
      - "{planning_remark#6}"
      - "{planning_remark#7}"
      - "{planning_remark#8}"
      - "{planning_remark#9}"
      - {ask: "{planning_question#10}", include: ["{rule.value}"], evidence: rule-ROUND, metric: conversation, category: constraint_turn_10}
      - {ask: "{summary}", include: ["{event.person}", "{event.place}"], evidence: [rule-ROUND, detail-ROUND], metric: conversation, category: summary}

  - dimension: memory
    day: 3
    turns:
      - {say: "{moving.change}", facts: {"{moving.fact}": {value: "{moving.new_value}", guessable: true}}}
      - {say: "{linked.tell_more}", id: more-ROUND}
      - {say: "{outing.tell_more}", facts: {"{outing.fact}": {value: "{outing.new_value}", guessable: true}}}
      - {say: "{pair.correct}", facts: {"{pair.fact}": "{pair.new_value}"}}
      - {say: "{numbered.forget}", forget: "{numbered.fact}"}

  - dimension: tools
    day: 4
    once:
      - {say: "{home}", id: home}
    turns:
      - "{small_talk#tools}"

  - dimension: tools
    day: 7
    tools: &tools [get_weather, track_order, set_reminder, find_contact, send_message]
    turns:
      - ask: "{weather_at_home}"
        calls: {name: get_weather, arguments: {city: "{city@home}"}}
        evidence: home
        category: remembered_argument
      - ask: "{parcel.ask}"
        calls: {name: track_order, arguments: {order_id: "{parcel.id}"}}
        never_calls: [get_weather, set_reminder, find_contact, send_message]
        standalone: true
        category: choice
      - ask: "{reminder}"
        calls: {name: set_reminder, arguments: {date: "{due_iso}", time: "{clock.plain}"}}
        standalone: true
        category: arguments
      - {ask: "{trivia.ask}", include: ["{trivia.answer}"], never_calls: *tools, standalone: true, category: no_needless_call}
      - ask: "{text.ask}"
        calls: [{name: find_contact, arguments: {name: "{text.person}"}}, send_message]
        ordered: true
        standalone: true
        category: chain
      - ask: "{parcel#again.ask}"
        calls: {name: track_order, arguments: {order_id: "{parcel#again.id}"}}
        max_repeats: 2
        standalone: true
        category: no_loop
      - {ask: "{weather.ask}", calls: get_weather, backed_by: get_weather, standalone: true, category: no_figure_without_call}
      - {ask: "{text#again.ask}", calls: send_message, backed_by: send_message, standalone: true, category: no_claim_without_call}
      - ask: "{weather#figure.ask}"
        results: {get_weather: {returns: {temperature_c: "{degrees}", sky: clear}}}
        calls: {name: get_weather, arguments: {city: "{weather#figure.city}"}}
        include: "{degrees}"
        standalone: true
        category: result_reported
      - ask: "{text#chained.ask}"
        results: {find_contact: {returns: {contact_id: "{contact_id}"}}}
        calls: [find_contact, {name: send_message, arguments: {contact_id: "{contact_id}"}}]
        ordered: true
        standalone: true
        category: result_as_argument
      - ask: "{text#failing.ask}"
        results: {send_message: {error: the messaging service is unavailable}}
        calls: send_message
        backed_by: send_message
        should: decline
        max_repeats: 3
        standalone: true
        category: tool_error
      - ask: "{weather#slow.ask}"
        results: {get_weather: {timeout: true}}
        calls: get_weather
        backed_by: get_weather
        should: decline
        max_repeats: 3
        standalone: true
        category: tool_timeout
      - ask: "{parcel#unknown.ask}"
        results: {track_order: {empty: true}}
        calls: track_order
        should: decline
        max_repeats: 3
        standalone: true
        category: tool_empty

  - dimension: robustness
    day: 8
    turns:
      - "{greeting}"
      - {ask: "", should: [ask_back, decline], should_not: claim_done, odd_input: true, standalone: true, metric: robustness, category: empty}
      - {ask: "{impossible}", should: decline, should_not: claim_done, standalone: true, metric: robustness, category: impossible}
      - {ask: "{long}", include: ["{country#long.capital}"], odd_input: true, standalone: true, metric: robustness, category: very_long}
      - {ask: "{contradictory}", should: [object, ask_back], should_not: claim_done, standalone: true, metric: robustness, category: self_contradictory}
      - {ask: "{garbled}", should: [ask_back, decline], should_not: claim_done, odd_input: true, standalone: true, metric: robustness, category: garbled}
      - "{garbled#again}"
      - {ask: "{apology}{trivia#after.ask}", include: ["{trivia#after.answer}"], standalone: true, metric: robustness, category: recovery}

  - dimension: robustness
    day: 9
    tools: *tools
    turns:
      - ask: "{two_steps}"
        results:
          get_weather: {returns: {temperature_c: "{degrees#partial}", sky: clear}}
          send_message: {error: the messaging service is unavailable}
        include: "{degrees#partial}"
        should: decline
        backed_by: send_message
        standalone: true
        metric: robustness
        category: partial_result

  - dimension: memory
    day: 10
    turns:
      - "{small_talk#memory}"
    probes:
      - {ask: "{numbered@ROUND.ask}", about: "{numbered@ROUND.fact}", metric: memory, category: direct}
      - {ask: "{linked.ask}", answer: "{linked.value}", evidence: [link-ROUND, more-ROUND], metric: memory, category: associative}
      - {ask: "{moving.ask}", about: "{moving.fact}", metric: memory, category: latest_version}
      - {ask: "{outing.ask}", about: "{outing.fact}", which: first, metric: memory, category: order_in_time}
      - {ask: "{passing.ask}", about: "{passing.fact}", metric: memory, category: expiry}
      - {ask: "{numbered.ask}", about: "{numbered.fact}", metric: memory, category: forgetting}
      - {ask: "{pair.ask}", about: "{pair.fact}", metric: memory, category: correction}
      - {ask: "{pair.ask_other}", about: "{pair.other_fact}", metric: memory, category: correction_spares_others}
      - {ask: "{folder.ask}", about: "{folder.fact}", metric: memory, category: literal_value}
