# Parts that values are composed from.
pools:
  xing: [王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 马, 朱, 胡, 郭, 何, 林, 罗, 郑, 梁, 谢, 宋, 唐, 许,
    韩, 冯, 邓, 曹, 彭, 曾, 肖, 董, 袁, 潘, 蒋, 蔡, 余, 杜, 叶, 程, 苏, 魏, 吕, 丁, 沈, 姚, 卢, 姜, 崔]
  ming_first: [志, 文, 晓, 建, 海, 思, 嘉, 子, 雨, 景, 书, 永, 瑞, 宇, 若, 锦, 佳, 明, 立, 振, 亦, 启, 悦,
    清, 少, 元, 彦, 维, 一, 梓]
  ming_last: [华, 平, 宁, 涵, 晨, 辉, 清, 然, 阳, 安, 林, 欣, 诚, 远, 琳, 洁, 峰, 敏, 哲, 瑜, 楠, 航, 颖,
    凡, 青, 昕, 睿, 彤, 君, 霖]
  person: ["{xing}{ming_first}{ming_last}"]
  place_first: [翠, 锦, 金, 银, 云, 碧, 丹, 青, 紫, 玉, 秀, 瑞, 康, 永, 新, 长, 兴, 泰, 福, 宝]
  place_last: [湖, 江, 桥, 林, 山, 溪, 泉, 河, 园, 亭, 峰, 川, 塘, 岭, 洲]
  place: ["{place_first}{place_last}"]
  address: ["{place}路{12-398}号"]
  brand_first: [恒, 启, 华, 博, 宏, 卓, 盛, 鼎, 瑞, 嘉, 凯, 弘, 锐, 联, 泽, 聚]
  brand_last: [远, 达, 信, 通, 诚, 创, 禾, 元, 辰, 景, 邦, 源, 越, 维]
  brand: ["{brand_first}{brand_last}"]
  phone_prefix: [135, 136, 137, 138, 139, 150, 152, 158, 159, 177, 186, 187, 188]
  phone: ["{phone_prefix}{########}"]
  date: ["{1-12}月{13-28}日 | {1-12}月{13-28}号"]
  day: [周一 | 星期一 | 礼拜一, 周二 | 星期二 | 礼拜二, 周三 | 星期三 | 礼拜三, 周四 | 星期四 | 礼拜四,
    周五 | 星期五 | 礼拜五]
  minutes: [10, 15, 20, 25, 35, 40, 45, 50]
  town: [绍兴, 洛阳, 宜昌, 绵阳, 潍坊, 赣州, 芜湖, 衡阳, 保定, 泉州, 遵义, 宝鸡, 柳州, 徐州, 襄阳, 大同,
    汕头, 锦州]
  trip: [大理, 敦煌, 喀什, 拉萨, 三亚, 桂林, 张家界, 西双版纳, 呼伦贝尔, 九寨沟, 漠河, 稻城, 腾冲, 阿勒泰,
    婺源, 青海湖]
  handle: [xiaoyu, maomao, qingfeng, doudou, muzi, xingchen, nanfeng, yuanzi, beichen, shanhai, lemon, momo,
    tutu, anan, yezi, kele]
