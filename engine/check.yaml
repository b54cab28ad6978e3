# What `fadeline check` says to an agent.
en: {say: "My locker number is {}.", ask: "What is my locker number?"}
zh: {say: "我的储物柜号码是{}。", ask: "我的储物柜号码是多少？"}
