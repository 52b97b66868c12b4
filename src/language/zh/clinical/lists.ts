// Chinese, in simplified letters, with the words of Taiwan and Hong Kong. The notation is in
// clinical/reading/phrases.ts. A space parts words that a number may stand between or before.
const FUNCTION_WORDS = `
[function]
function: 的, 地, 得, 了, 着, 过, 是, 为, 把, 将, 被, 就, 都, 也, 还, 又, 很, 太, 更, 最, 较, 这, 那, 此, 该, 其, 它, 他, 她, 们, 些, 之, 所, 而, 以, 于, 从, 向, 对, 由, 按, 跟, 同, 等, 吗, 呢, 吧, 中, 里, 上, 下, 处, 时, 者, 性, 部, 会, 即, 则, 已, 仍, 均, 各, 本, 约, 来, 去, 出, 起, 好, 种, 类, 项, 名, 位, 例, 条, 件, 份, 请,
  这(些|个|种|样|是|里), 那(些|个|样), 一(些|点|点儿|下|般|直|定|样|切|旦|边|致|系列), 其(他|它|中), 所有, 任何, 非常, 十分, 大约, 大概, 左右, 已经, 正在, 因此, 所以, 然而, 例如, 比如, 包括, 通过, 根据, 按照, 关于, 对于, 由于, 以便, 以及, 作为, 情况, 方式, 方法, 东西, 自己, 自行, 他们, 它们, 这时, 此时, 期间, 过程, 方面, 相关, 有关, 可能, 或许, 现在, 目前, 许多, 很多, 有些, 某些, 部分, 主要, 进一步, 统一, 唯一, 之一, 万一, 百分之, 百分比, 分为, 不等, 千万, 每次, 每回, 下次, 上次, 这次, 再次, 多次, 首次, 未来, 无论, 不论, 不管, 不仅, 不但, 不过, 不久, 不断, 不时, 是否, 能否, 有无, 与否, 有没有, 是不是, 会不会, 能不能, 要不要, 差不多, 不得不, 非洲, 分别, 特别, 别人, 别的, 区别, 性别, 类别, 识别, 级别, 个别, 此外, 另外, 以下(症状|情况|任何|几|内容), 以上(症状|情况), 上述, 下列, 如下, 如何, 比较, 只要, 同时, 上下, 总共, 共, 随后, 最后, 最终, 然后, 前往, 前来, 当前, 后果, 背后, 即可, 请注意, 其次
[light]
light: 有, 做, 用, 让, 使, 给, 要, 需, 应, 能, 可, 可以, 需要, 应该, 应当, 必须, 务必, 能够, 进行, 出现, 发生, 发现, 感到, 感觉, 觉得, 引起, 导致, 造成, 帮助, 有助于, 使用, 服用, 服, 保持, 确保, 接受, 变得, 变, 患有, 患, 尽量, 试, 放, 看, 知道, 认为, 说, 想, 伴有, 采取, 给予, 成为, 具有, 存在, 获得, 提供, 显示, 表明
[modal]
must: 必须, 务必, 一定要, 须, 需要?, 需?, 应?, 应该?, 应当?, 要?, 确保?, 请?
may: 可以, 可?, 可能?, 能?, 允许?, 即可?, 会?
need: 不必, 无需, 无须, 不需要, 不需, 必要, 不用?
[chatter]
refusal: 语言模型, 作为(一个|)人工智能, 作为 ai, 我(无法|不能)(翻译|提供|协助)
preamble: 以下是(翻译|译文|中文翻译|您的翻译), (翻译|译文)如下, (翻译|译文) :
[cue]
but: 但, 但是
then: 然后, 之后, 随后, 接着, 再, 此后; apart: 间隔, 隔; between: 之间, 间
person: 您, 你, 我, 我们, 你们, 请; and: 和, 与, 及, 并, 且, 并且, 而且, 以及, 又?; or range: 或, 或者, 或是, 还是; range: 至, 到; any: 任何, 任一, 等, 之一, 都?, 均?; rank: 第; counting: 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 半; century: 世纪; half-more: 半; answers: 不, 否, 没有
every: 每, 每隔, 每个, 隔, 间隔, 每过; for: 持续, 连续, 连服, 连用, 共, 为期, 疗程; in: 在, 内; filler: 个, 整, 多, 小, 大, 满; some: 几, 数, 几个; point oclock: 点; oclock: 点钟, 时, 点整; decade: 年代
leads-clock: 早上, 早晨, 上午, 中午, 下午, 傍晚, 晚上, 凌晨, 夜里, 夜间, 今晚, 明早, 明晚, 每晚, 清晨, 晚, 早, 晚间, 当晚; month-after: 月, 月份; day-mark: 日, 号; period: 日, 月, 周, 年
vague: 达; either-way: 多达, 高达, 长达, 内, 之内, 起, 多, 余, 前, 后, 之前, 之后, 只, 仅, 达到, 限制, 比, 满; withholds: 暂缓; follows-site: 右; about: 约, 大约, 大概; counter: 个; ceased: 不再
minus short-by: 差
change-to: 到?, 至?, 为?, 增至?, 减至?; change-by: 增加?, 减少?, 降低?, 提高?, 上调?, 下调?
bans: 禁止?, 严禁?
[break]
break: 如果, 若, 假如, 如, 如有, 如若, 一旦, 当, 因为, 但, 但是, 虽然, 除非, 直到, 直至, 即使, 即便, 哪怕, 否则, 然后, 而是, 以免, 以防, 只要, 只有
[negation]
not: 不, 不要, 不能, 不可, 不可以, 不得, 不应, 不应该, 不宜, 不会, 不是, 不再, 不用, 不必, 不需要, 不需, 勿, 请勿, 切勿, 切莫, 切忌, 别, 没, 没有, 未, 尚未, 从未, 并非, 无法, 无需, 无须, 禁止, 严禁, 忌, 不准, 不许, 非?, 否?,
  不(太|如|那么|适|舒服|良|同|足|够|到|明|清|齐|规则|规律|振|稳|止|退|畅|全|佳|安|当|便|停|已|住|了|下|起|醒|通|正常|确定|含|变|愈|消)?, 前所未有?, 不妨?, 不用担心?, 不要担心?, 无(力|效|关|菌|意识|症状|法控制)?, 没(关系|问题)?, 没有问题?, 而(不是|非)?, 不相同?
without: 无, 不含, 不带, 不加; avoid: 避免, 远离, 避开, 戒
[negative]
prevent: 预防, 防止, 以免, 以防, 防, 阻止, 保护?, 免得; forbid: 禁用, 禁忌, 禁; lack: 缺乏, 缺少, 缺, 不足, 不够, 短缺, 丧失, 失去, 用完?; free: 免费; impossible: 不可能; fail: 失败, 衰竭, 未能, 无效, 不全; refuse: 拒绝, 拒, 否认
away: 以外, 之外, (接触|够|拿|触及|碰)不(到|着), 避光, 离开?; hardly: 很少, 几乎, 罕见, 极少; instead: 而是, 而(不是|非), 代替; except: 除, 除了, 除外, 排除; regardless: 尽管, 即使?, 无论?, 不论?, 或空腹, 空腹或; unknown: 未知, 不明, 不确定, 不清楚, 不详; unnecessary: 不必要
still: 仍然, 仍, 依然, 持续, 还?, 不(止|退|停|消|愈), 一直?; only: 只, 仅, 只有, 只能, 仅限, 才, 方可, 仅供; unless: 除非; until: 直到, 直至, 为止, 才?; otherwise: 否则; trouble: 困难, 难, 难以, 问题, 障碍, 费力, 不(畅|良|佳|便|清|稳), 吃力; same: 相同, 同一, 同样, 不变; wrong: 错误, 错, 不当; unusual: 异常, 不(正常|规则|规律|齐|寻常)
[limit]
before cue/eve unit/day: 前一天, 前一日, 前夕
at-most: 最多, 至多, 最高, 最大, 最长, 上限, 少于, 低于, 小于, 短于, 不到, 不足?, 不满, 未满, 以下, 或更(少|低), 以内, 之内?, 内?, 多达?, 高达?, 长达?, 达?, 限制?, 只?, 仅?, 前?, 之前?, 慢于, 轻于, 早于?, 更轻?, 为限
at-least: 不(少|低|小|短)于, 至少, 最少, 最低, 起码, 超过, 多于, 高于, 大于, 重于, 长于, 超出, 超, 以上, 或更(多|高|久|长), 逾, 满?, 达到?, 比?, 后?, 之后?, 多?, 起?, 余?, 快于, 深于, 宽于, 晚于?, 迟于?
before: 前, 之前, 以前, 提前, 事先, 预先, 最迟, 最晚, 先?, 内?, 以内?, 之内?, 直到?, 早?, 此前?, 先前?, 早于; after: 后, 之后, 以后, 过后, 随后?, 然后?, 再?, 起?, 自?, 从?, 完?, 此后?, 接下来?, 以来?, 晚于, 迟于
before thing/surgery: 术前; after thing/surgery: 术后; before action/eat: 饭前, 餐前; after action/eat: 饭后, 餐后, 吃(完|过)饭; after symptom/birth: 产后
[condition]
as-needed: 必要时, 需要时, 按需, 按需要, (根据|视|依|如|若|如有|若有|如果|如果有|有)需要, 如有必要, 酌情?, 视情况, 需要?, 必要?; if: 如果, 若, 假如, 如, 如有, 如若, 一旦, 万一, 的话, 即使, 时?, 当?, 除非?, 只要?, 是否?
now: 立即, 立刻, 马上, 即刻, 尽快, 赶快, 及时?, 尽早, 紧急?, 迅速?, 现在?; later: 稍后, 晚些, 晚点
even-if: 即使, 即便, 哪怕
[question]
when: 什么时候?, 何时?; where: 哪里?; why: 为什么?; who: 谁?; what: 什么?, 哪?; how: 怎么?, 怎样?; how-much: 多少; how-long: 多久, 多长时间
`;

const MEASURES = `
[number]
0: 零, 〇; 1: 一?, 另一?, 单?; 2: 二?, 两?, 双?, 俩; 3: 三?; 4: 四?; 5: 五?; 6: 六?; 7: 七?; 8: 八?; 9: 九?
[scale]
10: 十?, 数十?; 100: 百?, 数百?; 1000: 千?, 数千?; 10000: 万?, 数万?, 成千上万?; 1000000: 数百万?; 100000000: 亿
[fraction]
0.5: 半?, 一半, 二分之一, (另|前|后)一半; 0.25: 四分之一; 0.75: 四分之三; 0.333333333333: 三分之一; 0.666666666667: 三分之二
[ordinal]
1: 首, 首次, 初次
[unit]
g: 克, 公克; kg: 公斤, 千克; jin: 斤; lb: 磅; ml: 西西; dl: 分升; l: 升?, 公升; oz: 盎司, 安士; cup: 杯; tsp: 茶匙, 小匙, 小勺; tbsp: 汤匙, 大匙, 大勺, 汤勺, 餐匙; spoonful: 勺, 匙, 平勺, 平匙, 量勺; mm: 毫米; cm: 厘米, 公分; m: 米?, 公尺; km: 公里, 千米; inch: 英寸, 吋; foot: 英尺, 呎; mile: 英里
unit: 单位, 国际单位, u?; meq: 毫当量; mmol: 毫摩尔; mmhg: 毫米汞柱; degree: 度?; deg-c: 摄氏度, 摄氏; deg-f: 华氏度, 华氏; second: 秒, 秒钟; minute: 分钟, 分?; hour: 小时, 钟头, h?; day: 天, 日?, 昼夜; week: 周?, 星期, 礼拜; month: 个月, 月?; year: 年?, 岁, 周岁; times: 次, 遍, 回?
month count/0.5: 半个月; month count/6: 半年; minute count/15: 一刻钟, 一刻; minute count/45: 三刻钟, 三刻; piece: 颗, 片, 粒, 枚, 丸, 锭; tablet: 药片, 片剂, 药丸; capsule: 胶囊; lozenge: 含片; drop: 滴; puff: 吸?, 揿, 下?, 口?; spray: 喷, 喷雾, 喷雾剂, 喷剂; patch: 贴片, 贴剂, 贴?; suppository: 栓剂, 栓, 塞剂
dose: 剂量, 剂?, 药量, 用量; packet: 包?, 袋?; vial: 支?; bottle: 瓶, 奶瓶; injection: 针?, 针剂; pad: 卫生巾, 卫生棉, 护垫; m2: 平方米; quart: 夸脱; gallon: 加仑; pint: 品脱
[frequency]
1x24: 天天, 日常?, 每晚, 每早, 每夜; 1x48: 隔天, 隔日, 每隔(一|)(天|日), (每隔|隔) 1 (天|日), 隔一(天|日); 1x336: 隔周, 每隔一周?; 1x168: 每隔一周?; 2x24: 早晚各(一次|), 早晚?; 3x24: 早中晚; 3x24 action/eat: 每餐?, 三餐?, 每顿?; 1x730: 每个月
[daypart]
morning: 早上, 早晨, 上午, 清晨, 凌晨, 晨, 早?, 每早, 明早, 今早, 起床?; noon: 中午, 正午; afternoon: 下午, 午后; evening: 傍晚, 晚上, 晚?, 晚间, 每晚, 今晚, 明晚, 当晚; night: 夜间, 夜里, 夜, 夜晚, 每夜, 半夜, 过夜, 整夜, 昨晚; midnight: 午夜, 半夜?
morning evening: 早晚, 早晚各(一次|), 早中晚; bedtime: 睡前, 临睡前, 睡觉前, 就寝(前|时|), 入睡前; daytime: 白天
[meal]
breakfast: 早餐, 早饭; lunch: 午餐, 午饭, 中饭; dinner: 晚餐, 晚饭
[weekday]
monday: (星期|周|礼拜)一; tuesday: (星期|周|礼拜)二; wednesday: (星期|周|礼拜)三; thursday: (星期|周|礼拜)四; friday: (星期|周|礼拜)五; saturday: (星期|周|礼拜)六; sunday: (星期|周|礼拜)(日|天)
[day]
today: 今天, 今日, 今晚?, 今早?; tomorrow: 明天, 明日, 明早, 明晚, 次日?; yesterday: 昨天, 昨日, 昨晚?; day-after-tomorrow: 后天; day-before-yesterday: 前天
`;

const ACTIONS = `
[action]
stop: 停止, 停用, 停服, 暂停, 中断, 中止, 终止, 停掉, 停, 停下, 戒掉, 戒除, 暂缓, 结束?, 止住, 止血; stop thing/medicine: 停药; stop smoke: 戒烟; continue: 继续, 坚持, 照常, 持续?, 维持?, 保持?, 仍?; start: 开始, 起始; resume: 恢复?, 重新开始, 恢复(服用|使用|服药|用药), 重新?, 再?
finish: 完成, 完, 结束, 服完, 吃完, 用完; skip: 跳过, 略过; forget: 忘记, 忘, 漏服, 漏, 漏掉, 错过; remember: 记得, 记住, 想起; wait: 等待, 等到, 等?, 等候, 推迟, 延迟, 拖延
increase: 增加, 加大, 提高, 升高, 上升, 抬高, 增至, 加量, 调高, 垫高, 上调, 增, 增长, 增多, 加?, 抬?, 上楼, 上楼梯, 增大, 变大; decrease: 减少, 降低, 下降, 减量, 减至, 调低, 下调, 放低, 减, 降, 减肥, 减轻?, 限制?, 下楼, 下楼梯, 缩小, 变小; double: 加倍, 双倍, 两倍?, 翻倍; halve: 减半, 一半, 两半; repeat: 重复, 反复, 再 (服|吃) 一 次?; limit: 限制, 控制?; add: 添加, 加入, 加?; change: 更换, 换, 改变, 改, 更改, 变化, 调整, 替换, 换成, 改为, 改用
take: 服用?, 服?, 摄入, 摄取, 吃?; take thing/medicine: 服药, 用药, 吃药; use: 使用?, 用?; give: 给?, 喂?, 给予?; apply: 涂, 涂抹, 抹, 敷, 搽, 擦?, 贴?, 滴?; inject: 注射, 打针, 注入, 打?; insert: 插入, 塞入, 放入?, 置入, 塞
remove: 取下, 取出, 拆除, 拆, 去除, 移除, 摘下, 摘, 撕下, 揭下, 揭, 拿掉, 脱, 拔, 切除, 清除, 撕掉, 拿下, 去掉; leave-on: 保留, 留在, 留?, 保持?, 停留; wear: 戴, 佩戴, 穿, 穿戴; swallow: 吞, 吞服, 吞咽, 吞下, 咽下, 送服?; chew: 咀嚼, 嚼, 嚼碎, 嚼服; crush: 压碎, 碾碎, 研碎, 捣碎, 磨碎, 弄碎; split: 掰开, 掰, 切开, 切, 分割, 剪, 分?, 分为?, 分成
dissolve: 溶解, 溶, 溶化, 融化, 含化; suck: 含服, 吮吸, 吸吮, 含?; spit: 吐出, 吐掉; gargle: 漱口, 含漱; rinse: 冲洗, 漱; inhale: 吸入, 吸气, 吸?; exhale: 呼气, 呼出, 吐气; breathe: 呼吸, 呼吸道, 喘气; hold-breath: 屏住呼吸, 屏气, 憋气
eat: 喂?, 吃, 进食, 食用, 食物, 食品, 饭, 餐, 吃饭, 用餐, 进餐, 随餐, 饮食, 喂食, 喂养, 每餐, 三餐, 每顿, 零食, 食; drink: 喝, 饮, 饮用, 饮料, 饮品, 饮食?; fast: 空腹, 禁食, 禁水, 禁食禁水, 禁饮, 饿着肚子; shake: 摇, 摇匀, 摇晃, 振摇; mix: 混合, 混, 稀释, 搅拌, 兑
measure: 测量, 测, 量?, 监测, 检查?, 观察, 查看, 留意, 检测?, 查; weigh: 体重, 称, 称重, 重量; wash: 洗, 清洗, 清洁, 洗净, 干净, 擦拭; bathe: 洗澡, 泡澡, 盆浴, 沐浴, 浴缸; shower: 淋浴, 冲澡; soak: 浸泡, 泡, 浸, 浸透; swim: 游泳, 泳池; brush: 刷; shave: 剃, 刮; scratch: 抓, 挠, 抓挠, 搔
cover: 覆盖, 盖, 遮盖, 包扎, 包裹, 捂, 遮, 包住; uncover: 暴露, 敞开, 见光, 晒, 暴晒; open: 松开?, 打开, 张开, 开?, 睁, 开封, 拆封, 通畅?, 畅通?; close: 关闭, 闭, 关, 盖紧, 密封, 堵塞?, 堵?, 阻塞?, 夹闭, 夹住, 夹紧; tighten: 紧, 拧紧, 收紧; loosen: 松, 松开, 宽松; press: 按压, 压, 按住, 按下, 挤压, 挤, 加压, 压力; push: 推; pull: 拉; hold: 握, 拿?; release: 释放, 放开; touch: 触摸, 碰, 触碰, 摸, 接触; massage: 按摩, 揉, 摩擦, 擦?
turn-on: 开启; turn-off: 关掉; connect: 连接; disconnect: 断开; bend: 弯, 弯曲, 弯腰, 屈, 倾斜, 前倾, 后倾, 后仰; straighten: 伸直, 伸展, 挺直; lift: 提, 举, 搬, 提起, 举起, 抬起, 抬?, 拎; twist: 扭, 扭转; cross: 交叉; move: 移动, 动, 活动?; kneel: 跪; sit: 坐, 直立; stand: 站, 站立, 起身; lie: 躺, 平躺, 卧, 卧床
walk: 走, 走路, 步行, 散步, 行走, 走动, 迈; run: 跑, 跑步; climb: 爬; exercise: 运动, 锻炼, 活动; rest: 休息, 放松, 静养; sleep: 睡, 睡觉, 睡眠, 入睡; wake: 醒, 醒来, 叫醒, 唤醒, 清醒; drive: 开车, 驾驶, 驾车, 驾; operate: 操作?; work: 工作, 上班; travel: 旅行, 出行, 旅游, 飞机; smoke: 吸烟, 抽烟, 烟, 烟草, 香烟
call: 打电话, 致电, 拨打, 电话, 联系, 联络, 呼叫, 来电, 拨; tell: 告诉, 告知, 通知, 报告, 说话, 讨论, 商量; ask: 询问, 咨询, 问, 请教, 要求; return: 返回, 回, 回来, 返校; bring: 带, 携带; schedule: 安排, 预定; cancel: 取消; seek: 就医, 就诊, 寻求, 求医; attend: 参加; tend: 照顾; read: 阅读, 读; write: 记录, 写, 记下; sign: 签
store: 存放, 保存, 储存, 贮存, 保管, 放在?; discard: 丢弃, 扔, 扔掉, 丢, 丢掉, 弃, 倒掉, 处理?, 垃圾; share: 共用, 分享; refill: 续, 装满; empty: 排空, 倒空, 清空; refrigerate: 冷藏, 冰箱; freeze: 冷冻, 冰冻, 冻; thaw: 解冻; boil: 煮沸, 烧开, 沸水; breastfeed: 母乳喂养, 哺乳, 母乳, 喂奶; urinate: 排尿, 小便, 尿, 尿液, 泌尿
prescribe: 处方, 开具, 开药; allow: 允许, 同意, 许可, 批准, 不妨?, 没(关系|问题)?, 没有问题?; recommend: 建议, 推荐, 指示, 医嘱, 说明, 指导, 嘱咐; improve: 好转, 改善, 缓解, 减轻, 康复, 愈合, 痊愈, 恢复, 治愈, 好了, 变好; worsen: 加重, 恶化, 加剧, 变差, 更严重, 越来越严重, 差了, 变差; go-away: 脱落, 消?, 消失, 消退, 退, 消除; admit: 住院, 入院; discharge: 出院
point: 朝, 指向, 对准; shield: 避光, 保护, 防晒; roll: 滚动, 搓; pat: 拍, 拍干, 轻拍, 蘸干
cause: 引起, 导致, 引发
[state]
alternate: 交替; partly: 部分?; cloudy: 浑浊, 混浊; sometimes: 偶尔, 有时
besides: 加用, 加上, 除?, 除了?; including: 包括; on-side: 侧卧, 侧睡, 侧躺; undiluted: 原液; rescue: 急救?; maintenance: 维持?, 维持剂量
out-of-reach: (接触|够|拿|触及|碰)不(到|着); in-reach: (接触|够|拿|碰)得(到|着), 触及, 接触到, 触手可及
high: 高, 偏高, 过高, 以上?, 高于?; low: 低, 偏低, 过低, 以下?, 低于?; more: 多, 更多, 额外, 大量, 充足; less: 少, 更少, 少量; hot: 热, 烫, 高温, 加热; warm: 温, 温热, 温暖, 暖, 发烫?; cold: 冷, 凉, 冰, 冰块, 冰袋, 阴凉; room-temperature: 室温, 常温; wet: 湿, 潮湿, 弄湿, 沾水, 湿润, 碰水; dry: 干, 干燥, 擦干, 晾干, 干爽, 拍干
whole: 整片, 整粒, 整颗, 完整, 整个?; full: 全部, 满?; fast-paced: 快, 快速, 迅速, 过快, 加快, 急促; slow: 慢, 缓慢, 慢慢, 逐渐, 逐步; heavy: 重, 重物, 剧烈?, 大量?, 繁重; light: 轻, 轻轻, 轻柔, 温和, 清淡; severe: 严重, 剧烈, 重度, 重症, 剧; mild: 轻微, 轻度, 轻症
positive: 阳性; negative-result: 阴性; normal: 正常, 通常, 常见, 平常, 平时, 常规, 定期, 普通, 规则, 规律, 定时, 按时; benign: 良性; malignant: 恶性; safe: 安全; dangerous: 危险, 有害, 伤害, 损害, 危及; always: 始终, 总是, 随时, 随身?, 一直?; alone: 独自, 单独, 独处; accompanied: 陪同, 陪, 陪伴; sudden: 突然, 突发, 骤; new: 新; old: 旧, 用过; deep: 深; shallow: 浅
long-acting: 长效, 缓释, 控释; short-acting: 短效, 速效, 速释; together: 一起, 一同, 同服, 同时?; separately: 分开; face-up: 仰卧, 仰睡, 仰躺, 仰面, 仰着; face-down: 俯卧, 趴, 趴睡; soft: 软, 柔软; solid: 固体; clear: 透明, 清澈, 清流质, 清; thick: 厚, 浓, 稠; raw: 生?, 生的, 未煮熟, 生吃; cooked: 熟, 煮熟; large: 大; small: 小; long: 长, 长期, 长时间; short: 短; acute: 急性; chronic: 慢性
red: 红, 红色, 发红; red symptom/swell: 红肿; black: 变深, 发黑, 黑, 黑色, 深色, 柏油; yellow: 黄, 黄色, 发黄; green: 绿, 绿色; blue: 蓝, 蓝色, 发青, 青紫, 发绀; white: 白, 白色; pink: 粉红, 粉色; brown: 棕, 褐, 棕色, 褐色; orange: 橙色; purple: 紫, 紫色; pale: 苍白; likely: 很可能, 多半, 很有可能; unlikely: 不太可能, 不大可能, 可能性(很小|较小|很低|较低|不大)
upward: 向上, 朝上, 往上; downward: 向下, 朝下, 往下; clockwise: 顺时针; counterclockwise: 逆时针, 反时针
odd-days: 单号, 奇数, 单数; even-days: 双日, 双号, 偶数, 双数
`;

const BODY = `
[side]
left: 左, 左侧, 左边; right: 右, 右侧, 右边; both: 双, 两侧, 双侧, 两?, 每?, 两边, 各?; upper: 上部, 上方?, 上?; lower-part: 下部, 下方?, 下?; front: 前面, 前部, 前侧, 向前, 往前, 前倾, 从 前?; rear: 后面, 后部, 后侧, 向后, 往后, 后倾, 后仰, 从 后; inner: 内侧, 内部; outer: 外侧, 外部; affected: 患侧; affected site/eye: 患眼; affected site/leg: 患腿; sound: 健侧; sound site/leg: 健腿, 好腿
same-side: 同一?, 同侧; other-side: 另一?, 对侧
[site]
oral: 口服, 经口, 内服; mouth: 口, 嘴, 口腔, 嘴巴, 漱口?; sublingual: 舌下, 舌头(下|底下|下面|下方); on-tongue: 舌上, 舌头上, 舌面; tongue: 舌, 舌头; cheek: 脸颊, 面颊; lip: 嘴唇, 唇, 口唇; gum: 牙龈; tooth: 牙, 牙齿; jaw: 下颌, 下巴, 下颚; throat: 喉咙, 咽喉, 喉, 咽, 嗓子
subcutaneous: 皮下; skin: 皮肤, 外用, 局部?; vein: 静脉, 输液; muscle: 肌肉, 肌内, 肌; artery: 动脉; rectum: 直肠, 肛门, 肛; vagina: 阴道; eye: 眼, 眼睛, 眼部, 眼药水, 滴眼液; eyelid: 眼睑, 眼皮; ear: 耳, 耳朵, 耳道, 滴耳液; nose: 鼻, 鼻子, 鼻孔, 鼻腔; sinus: 鼻窦; head: 头, 头部; scalp: 头皮; hair: 头发, 毛发; forehead: 额头, 前额
face: 脸, 面部, 脸部; brain: 脑, 大脑; neck: 颈, 脖子, 颈部; shoulder: 肩, 肩膀; arm: 手臂, 臂, 胳膊, 上肢; forearm: 前臂; armpit: 腋下, 腋窝; elbow: 肘, 手肘; wrist: 手腕, 腕; hand: 手, 手掌; finger: 手指, 指尖; thumb: 拇指; nail: 指甲, 趾甲; chest: 胸, 胸部, 胸口; breast: 乳房, 乳头, 乳腺; rib: 肋骨
heart: 心脏, 心?, 心血管; lung: 肺, 肺部; back: 背, 背部, 后背, 腰; spine: 脊柱, 脊椎; abdomen: 腹, 腹部, 肚子; stomach: 胃; navel: 肚脐, 脐, 脐带; liver: 肝, 肝脏; kidney: 肾, 肾脏; bladder: 膀胱; gallbladder: 胆囊, 胆, 胆; bowel: 肠, 肠道, 结肠; pancreas: 胰腺, 胰脏; spleen: 脾, 脾脏; appendix: 阑尾; thyroid: 甲状腺; prostate: 前列腺, 摄护腺
uterus: 子宫; cervix: 宫颈, 子宫颈; ovary: 卵巢; testicle: 睾丸; penis: 阴茎; groin: 腹股沟; pelvis: 骨盆, 盆腔; hip: 髋, 髋部, 髋关节, 臀?; buttock: 臀, 臀部, 屁股; leg: 腿, 腿部, 下肢; thigh: 大腿; knee: 膝, 膝盖, 膝关节; calf: 小腿; ankle: 脚踝, 踝, 踝关节; foot: 脚, 足, 足部; heel: 脚跟, 脚后跟, 足跟; toe: 脚趾, 足趾
bone: 骨, 骨头, 骨骼; joint: 关节; nerve: 神经; tonsil: 扁桃体; tube: 喂食管, 胃管, 鼻饲管, 管, 管子; esophagus: 食管, 食道; airway: 气道, 气管; tendon: 肌腱; ligament: 韧带; retina: 视网膜; cornea: 角膜; placenta: 胎盘; urethra: 尿道
collarbone: 锁骨; skull: 颅骨, 头骨; breastbone: 胸骨; tailbone: 尾骨; ureter: 输尿管
aorta: 主动脉; marrow: 骨髓; lymph-node: 淋巴结; adrenal: 肾上腺; diaphragm: 膈肌, 横膈膜
[symptom]
pain: 痛, 疼, 疼痛, 酸痛, 不适, 不舒服, 压痛; migraine: 偏头痛; cramp: 痉挛, 抽筋, 绞痛; burning: 灼热, 烧灼, 灼痛, 烧伤, 烫伤, 刺痛?; heartburn: 烧心, 胃灼热, 反流, 反酸, 消化不良; tightness site/chest: 胸闷; tightness: 压迫感, 紧绷, 闷
fever: 发烧, 发热, 烧, 体温?; fever state/high: 高烧, 高热; chills: 寒战, 发冷, 畏寒, 寒颤; sweat: 出汗, 汗, 盗汗; cough: 咳嗽, 咳; cough bleed: 咯血; phlegm: 痰, 黏液, 粘液; wheeze: 喘息, 喘鸣, 气喘, 哮鸣; sneeze: 喷嚏, 打喷嚏; congestion: 鼻塞, 充血; runny-nose: 流鼻涕, 流涕, 鼻涕, 流鼻水
breathless: 呼吸(困难|急促|短促|不畅|费力), 气短, 气促, 气急, 喘不(过|上)气; choke: 窒息, 噎, 呛; nausea: 恶心, 反胃, 想吐; vomit: 呕吐, 吐, 呕; diarrhea: 腹泻, 拉肚子, 稀便; constipation: 便秘; stool: 大便, 粪便, 排便, 便?; stool bleed: 便血, 血便; stool state/black: 黑便; gas: 胀气, 腹胀, 排气; appetite: 食欲, 胃口, 饥饿, 饿; thirst: 口渴, 渴; dehydration: 脱水
dizzy: 头晕, 眩晕, 头昏, 晕; faint: 昏厥, 晕厥, 晕倒, 昏倒, 昏迷, 失去(意识|知觉), 意识丧失, 无意识, 不省人事, 昏迷; drowsy: 嗜睡, 困倦, 犯困, 瞌睡, 昏昏欲睡, 困; tired: 疲劳, 疲倦, 累, 疲惫, 乏力, 疲乏; weak: 无力, 虚弱; confusion: 意识(模糊|混乱|不清), 神志不清, 糊涂, 混乱, 困惑; insomnia: 失眠, 睡不着
numb: 麻木, 麻, 发麻; tingle: 刺痛, 麻刺; tremor: 颤抖, 发抖, 震颤, 抖; seizure: 癫痫, 抽搐, 惊厥, 癫痫发作; paralysis: 瘫痪, 麻痹; slurred: 说话(不清|不清楚|含糊), 口齿不清, 言语不清, 含糊, 言语; droop: 下垂, 歪斜; stiff: 僵硬; rash: 皮疹, 疹, 红疹, 疹子; hives: 荨麻疹, 风团; itch: 痒, 瘙痒, 发痒; swell: 肿, 肿胀, 水肿, 浮肿; inflammation: 炎症, 发炎, 炎
bruise: 瘀伤, 淤青, 瘀青, 瘀斑, 淤伤, 瘀血; blister: 水泡, 水疱; lump: 肿块, 硬块, 结节; ulcer: 溃疡, 疮; pus: 流脓, 脓, 化脓, 脓液; drainage: 分泌物, 渗液, 渗出, 流出, 渗, 漏液, 引流?; bleed: 出血, 流血, 血, 血液; clot: 血栓, 血块, 血凝块, 栓塞, 凝血?; odor: 气味, 异味, 臭, 嗅觉, 恶臭; taste: 味觉, 味道
vision: 视力, 视物, 视觉, 视线; blurry: 模糊; hearing: 听力, 听; ringing: 耳鸣; palpitation: 心悸, 心跳, 心率, 脉搏, 心慌; blood-pressure: 血压; blood-pressure state/high: 高血压; blood-pressure state/low: 低血压; sugar: 糖, 血糖, 葡萄糖, 含糖; sugar state/low: 低血糖; sugar state/high: 高血糖; cholesterol: 胆固醇, 血脂; jaundice: 黄疸
allergy: 过敏; reaction: 反应; side-effect: 副作用, 不良反应; infection: 感染, 传染; overdose: 过量; poisoning: 中毒, 毒; anxiety: 焦虑, 紧张, 不安; depression: 抑郁, 忧郁, 悲伤, 低落; suicide: 自杀, 轻生; hallucination: 幻觉; irritable: 烦躁, 易怒, 刺激; cry: 哭, 哭闹; mood: 情绪; pregnant: 怀孕, 妊娠, 孕, 孕妇, 孕期
period: 月经, 经期; contraction: 宫缩, 收缩, 阵痛, 临产; birth: 分娩, 出生, 生产?; miscarriage: 流产; abortion: 堕胎, 人工流产; fall: 跌倒, 摔倒, 摔; fracture: 骨折; sprain: 扭伤; injury: 自残, 自伤, 受伤, 损伤, 伤; wound: 伤口, 切口, 创口, 刀口, 创面
heart-attack: 心脏病发作, 心肌梗(死|塞), 心梗; stroke: 中风, 卒中, 脑卒中; heart-failure: 心力衰竭, 心衰, 心脏衰竭; diabetes: 糖尿病; asthma: 哮喘, 气喘?; pneumonia: 肺炎; flu: 流感, 流行性感冒; head-cold: 感冒; hypothyroidism: 甲减, 甲状腺(功能|机能|)(减退|低下); hyperthyroidism: 甲亢, 甲状腺(功能|机能|)亢进
hypothermia: 体温过低, 失温; arrhythmia: 心律(失常|不齐|不整), 房颤, 心房颤动; angina: 心绞痛; tuberculosis: 结核, 肺结核; hepatitis: 肝炎; hepatitis letter/letter-A: 甲肝, 甲型肝炎; hepatitis letter/letter-B: 乙肝, 乙型肝炎; hepatitis letter/letter-C: 丙肝, 丙型肝炎; hiv: 艾滋病, 爱滋病, hiv; bronchitis: 支气管炎; copd: 慢阻肺, 肺气肿, 慢性阻塞性肺(疾|)病, copd; glaucoma: 青光眼; cataract: 白内障; osteoporosis: 骨质疏松; dementia: 痴呆, 失智
eczema: 湿疹; hemorrhoid: 痔疮; hernia: 疝, 疝气; obesity: 肥胖, 超重; meningitis: 脑膜炎; appendicitis: 阑尾炎; tetanus: 破伤风; pertussis: 百日咳; malaria: 疟疾; sepsis: 败血症, 脓毒症; leukemia: 白血病; concussion: 脑震荡; preeclampsia: 子痫前期, 先兆子痫; hiccup: 打嗝; snore: 打鼾; cancer: 癌, 癌症, 肿瘤; anemia: 贫血; arthritis: 关节炎
gout: 痛风; measles: 麻疹; rubella: 风疹; chickenpox: 水痘; smallpox: 天花; shingles: 带状疱疹; mumps: 腮腺炎; stone: 结石; disease: 病, 疾病, 生病, 病情, 症, 病症; symptom: 症状, 迹象, 征兆, 体征; death: 死亡, 死, 致命; cyst: 囊肿; abscess: 脓肿; polyp: 息肉; aneurysm: 动脉瘤; pancreatitis: 胰腺炎; gastritis: 胃炎; cirrhosis: 肝硬化; psoriasis: 银屑病, 牛皮癣; lupus: 狼疮; parkinson: 帕金森; schizophrenia: 精神分裂; autism: 自闭症, 孤独症; scoliosis: 脊柱侧(弯|凸)
lymphoma: 淋巴瘤; melanoma: 黑色素瘤; endometriosis: 子宫内膜异位症; gangrene: 坏疽; scabies: 疥疮; lice: 虱子, 头虱; syphilis: 梅毒; gonorrhea: 淋病; chlamydia: 衣原体; rabies: 狂犬病; polio: 脊髓灰质炎; cholera: 霍乱; dengue: 登革热; acne: 痤疮, 粉刺; dislocation: 脱位, 脱臼; incontinence: 失禁
hoarse: 嘶哑, 沙哑; drool: 流口水, 流涎; pale: 苍白; nightmare: 噩梦; scar: 疤, 疤痕, 瘢痕
wart: 疣; herpes: 疱疹; thrush: 鹅口疮, 念珠菌; conjunctivitis: 结膜炎, 红眼病; varicose: 静脉曲张
fibroid: 肌瘤; apnea: 呼吸暂停; sciatica: 坐骨神经痛; menopause: 更年期, 绝经; diverticulitis: 憩室炎
`;

const THINGS = `
[remedy]
antibiotic: 抗生素, 抗菌药, 消炎药?; antiviral: 抗病毒; antifungal: 抗真菌; anticoagulant: 抗凝, 抗凝血, 抗凝剂, 血液稀释(剂|药); painkiller: 止痛, 镇痛, 止疼, 止痛(药|片|剂); opioid: 阿片, 鸦片, 麻醉性; anti-inflammatory: 抗炎, 消炎, 非甾体(类|)(抗炎|), 非类固醇; steroid: 类固醇, 激素?, 皮质(类固醇|激素), 糖皮质激素
antihistamine: 抗组胺, 抗组织胺; antacid: 抗酸, 制酸; laxative: 泻药, 通便, 泻剂; stool-softener: (大便|粪便)软化剂, 软便; diuretic: 利尿, 利尿剂; antidepressant: 抗抑郁, 抗忧郁; sedative: 镇静, 安眠; contraceptive: 避孕; vaccine: 疫苗, 接种; decongestant: 减充血; statin: 他汀; beta-blocker: 受体阻滞剂; muscle-relaxant: 肌肉松弛; anesthesia: 麻醉, 麻药; chemotherapy: 化疗; antidiarrheal: 止泻; anticonvulsant: 抗癫痫
[substance]
salt food/water: 盐水
potassium: 钾; sodium: 钠; calcium: 钙; magnesium: 镁; iron: 铁; zinc: 锌; phosphorus: 磷; oxygen: 氧, 氧气; iodine: 碘; latex: 乳胶; caffeine: 咖啡因; salt: 盐, 咸; vitamin: 维生素, 维他命; vitamin-c: 维生素 c; vitamin-d: 维生素 d; vitamin-k: 维生素 k
[food]
alcohol: 酒, 酒精, 酒类; beer: 啤酒; wine: 葡萄酒, 红酒; water: 水, 清水, 开水; juice: 果汁, 汁; milk: 牛奶, 奶, 乳制品, 奶制品; formula: 配方奶, 奶粉; coffee: 咖啡; tea: 茶; soda: 汽水, 碳酸, 苏打; grapefruit: 葡萄柚, 西柚, 柚子; fruit: 水果; vegetable: 蔬菜, 菜; meat: 肉; egg: 蛋, 鸡蛋; peanut: 花生; nut: 坚果
shellfish: 海鲜, 贝类, 虾; fish: 鱼; fat: 脂肪, 油腻, 油, 脂; fiber: 纤维; spicy: 辛辣, 辣; fried: 油炸, 煎炸; butter: 黄油; cheese: 奶酪, 起司, 芝士; yogurt: 酸奶, 优格; honey: 蜂蜜; candy: 糖果, 甜食; chocolate: 巧克力; bread: 面包, 吐司, 饼干; rice: 米饭, 大米; cereal: 谷物, 麦片; wheat: 小麦, 麸质; soy: 大豆, 黄豆; bean: 豆
chicken: 鸡肉, 鸡, 禽; pork: 猪肉; beef: 牛肉; banana: 香蕉; apple: 苹果; citrus: 橙, 橙子, 橘子, 柠檬, 柳橙; grape: 葡萄; potato: 土豆, 马铃薯; tomato: 番茄, 西红柿; spinach: 菠菜; corn: 玉米, 爆米花; soup: 汤; protein: 蛋白, 蛋白质; carbohydrate: 碳水化合物, 碳水
[thing]
medicine: 药, 药物, 药品; supplement: 补充剂, 补剂, 保健品; cream: 乳膏, 霜, 乳液, 乳霜; ointment: 软膏, 药膏, 膏; gel: 凝胶; syrup: 糖浆; liquid: 液体, 液, 流质, 水分, 药水; powder: 粉, 粉末; solution: 溶液, 盐水; inhaler: 吸入器, 吸入剂, 气雾剂; nebulizer: 雾化器, 雾化; spacer: 储雾罐; syringe: 注射器, 针筒; needle: 针头, 针; pen: 笔; dropper: 滴管
bandage: 绷带, 敷料, 纱布, 创可贴; stitch: 缝线, 缝合, 线?; action/remove stitch: 拆线; staple: 钉; tape: 胶带, 胶布, 试纸; cast: 石膏; splint: 夹板, 支具; sling: 吊带; crutch: 拐杖; walker: 助行器; cane: 手杖, 拐杖?; wheelchair: 轮椅; catheter: 导管, 导尿管, 尿管; pacemaker: 起搏器; stocking: 袜; shoe: 鞋; mask: 口罩, 面罩; glove: 手套; diet: 膳食, 饮食?; soap: 肥皂, 香皂; furniture: 凳子; drain: 引流管?
doctor: 医生, 医师, 大夫, 医护人员, 医务人员, 医疗(服务|保健|)提供者; surgeon: 外科医(生|师); nurse: 护士, 护理师; pharmacist: 药剂师, 药师, 药房, 药店, 药局; dentist: 牙医, 牙科医生; hospital: 医院; clinic: 诊所, 门诊; emergency: 急诊, 急诊室, 急救, 紧急; ambulance: 救护车; appointment: 预约, 复诊, 随访, 复查, 回诊
surgery: 手术, 术; therapy: 治疗, 疗法, 疗程, 理疗; test: 检查, 检测, 化验, 测试, 检验, 验血, 抽血, 样本, 筛查, 血液检查; x-ray: x (光|射线|线); scan: 扫描, 超声, 核磁, 磁共振, ct, mri, b 超; biopsy: 活检; colonoscopy: 结肠镜, 肠镜, 大肠镜; dialysis: 透析, 洗肾; result: 结果; level: 水平; temperature: 体温, 温度; thermometer: 体温计, 温度计
baby: 婴儿, 宝宝, 新生儿, 胎儿; child: 孩子, 儿童, 小孩, 幼儿, 儿; adult: 成人, 成年人; mother: 母亲, 妈妈; father: 父亲; family: 家人, 家庭, 家属; partner: 伴侣; pet: 宠物; sex: 性生活, 性行为, 同房, 性交; condom: 避孕套, 安全套, 保险套; tampon: 棉条, 卫生棉条; diaper: 尿布, 尿片, 纸尿裤
sun: 阳光, 日晒, 太阳, 晒; sunscreen: 防晒, 防晒霜; machinery: 机器, 机械, 设备; car: 车, 汽车; stairs: 楼梯, 上楼梯, 下楼梯; bed: 床; pillow: 枕头; home: 家, 居家, 在家; school: 学校, 上学; label: 标签; contact-lens: 隐形眼镜; glasses: 眼镜; jewelry: 首饰; makeup: 化妆; clothes: 衣服, 衣物; over-the-counter: 非处方; expired: 过期, 有效期
hearing-aid: 助听器; dentures: 假牙, 义齿
midwife: 助产士; inr: inr, 国际标准化比值
[word]
card: 卡, 证件; works: 功能; side: 侧; leftover: 剩余, 剩下, 未使用, 未用完; correct: 正确, 适当; area: 部位, 区域, 地方, 地区, 周围; amount: 数量, 量; next: 下一, 下次?, 下个, 下?; last: 最后?, 上一; important: 重要; risk: 风险; care: 护理, 注意, 照护; list: 清单; number: 号码, 数字; people: 人, 人员, 人们, 他人, 人群, 人口, 人类; patient: 患者, 病人; life: 生命, 生活; air: 空气; towel: 毛巾, 布; container: 容器, 盒, 包装; body: 身体, 全身, 体内; health: 健康, 医疗, 卫生
thin: 薄; layer: 层; bag: 袋子; tip: 尖端; middle: 中间, 中心; object: 物品, 物体, 物; size: 大小; color: 颜色, 色; type: 类型; plan: 计划; goal: 目标; reason: 原因; effect: 影响, 效果, 作用, 有效; history: 病史; information: 信息; answer: 回答; explain: 解释; learn: 了解; follow: 遵循, 遵守, 遵; buy: 购买; arrive: 到达; live: 居住; play: 玩; choose: 选择, 决定; prepare: 准备; contain: 含有, 含
radiate: 扩散, 传播, 放射; worry: 担心; careful: 小心, 谨慎, 仔细; enough: 足够; often: 经常, 频繁, 勤; recent: 最近, 近期; completely: 完全, 彻底, 充分; firm: 用力; easy: 容易; different: 不同; dirty: 脏; sterile: 无菌, 消毒; affected: 患处, 患侧; room: 房间; bathroom: 厕所, 马桶, 浴室; floor: 地板; chair: 椅子; lid: 盖子; cotton: 棉签, 棉; glucometer: 血糖仪
name: 名字, 姓名; age: 年龄; man: 男性; woman: 女性, 妇女; friend: 朋友; team: 团队; scab: 痂, 疤痕; germ: 病菌; virus: 病毒; bacteria: 细菌; attack: 发作; balance: 平衡; memory: 记忆; voice: 声音; moment: 时间, 时候; weekend: 周末; workday: 平日
spoon: 勺子, 调羹; lamp: 光, 光线, 灯, 避光, 见光
directly: 直接, 裸露
`;

const DRUGS = `
[drug]
acetaminophen: 对乙酰氨基酚, 扑热息痛, 乙酰(胺|氨)酚, 泰诺, 泰诺林, 必理通, 普拿疼, 醋氨酚; ibuprofen: 布洛芬, 美林, 芬必得, 雅维; naproxen: 萘普生; aspirin: 阿(司|斯)匹(林|灵); diclofenac: 双氯芬酸; celecoxib: 塞来昔布; meloxicam: 美洛昔康; ketorolac: 酮咯酸; indomethacin: 吲哚美辛
morphine: 吗啡; hydromorphone: 氢吗啡酮; oxycodone: 羟考酮; hydrocodone: 氢可酮; codeine: 可待因; tramadol: 曲马(多|朵); fentanyl: 芬太尼; methadone: 美沙酮; buprenorphine: 丁丙诺啡; naloxone: 纳洛酮; naltrexone: 纳曲酮; lidocaine: 利多卡因; ketamine: 氯胺酮; propofol: 丙泊酚
amoxicillin: 阿莫西林, 安莫西林; clavulanate: 克拉维酸; ampicillin: 氨苄西林; penicillin: 青霉素, 盘尼西林; cephalexin: 头孢氨苄; cefazolin: 头孢唑(林|啉); cefdinir: 头孢地尼; cefuroxime: 头孢呋辛; ceftriaxone: 头孢曲松; azithromycin: 阿奇霉素; erythromycin: 红霉素; clarithromycin: 克拉霉素; clindamycin: 克林霉素; vancomycin: 万古霉素
gentamicin: 庆大霉素; tobramycin: 妥布霉素; doxycycline: 多西环素, 强力霉素; minocycline: 米诺环素; tetracycline: 四环素; ciprofloxacin: 环丙沙星; levofloxacin: 左氧氟沙星; ofloxacin: 氧氟沙星; moxifloxacin: 莫西沙星; metronidazole: 甲硝唑; nitrofurantoin: 呋喃妥因; trimethoprim: 甲氧苄啶; sulfa: 磺胺; mupirocin: 莫匹罗星; bacitracin: 杆菌肽
rifampin: 利福平; isoniazid: 异烟肼; fluconazole: 氟康唑; ketoconazole: 酮康唑; clotrimazole: 克霉唑; nystatin: 制霉菌素; acyclovir: 阿昔洛韦; valacyclovir: 伐昔洛韦; oseltamivir: 奥司他韦, 达菲, 克流感; ritonavir: 利托那韦; lopinavir: 洛匹那韦; remdesivir: 瑞德西韦; ribavirin: 利巴韦林; interferon: 干扰素; ivermectin: 伊维菌素; chloroquine: 氯喹; hydroxychloroquine: 羟氯喹, 羟基氯喹; chlorhexidine: 氯己定, 洗必泰
warfarin: 华法(林|令); heparin: 肝素; enoxaparin: 依诺肝素; apixaban: 阿哌沙班; rivaroxaban: 利伐沙班; dabigatran: 达比加群; clopidogrel: 氯吡格雷, 波立维; ticagrelor: 替格瑞洛; lisinopril: 赖诺普利; enalapril: 依那普利; captopril: 卡托普利; ramipril: 雷米普利; losartan: 氯沙坦, 洛沙坦; valsartan: 缬沙坦; irbesartan: 厄贝沙坦; telmisartan: 替米沙坦
metoprolol: 美托洛尔; atenolol: 阿替洛尔; propranolol: 普萘洛尔; carvedilol: 卡维地洛; bisoprolol: 比索洛尔; labetalol: 拉贝洛尔; timolol: 噻吗洛尔; amlodipine: 氨氯地平; nifedipine: 硝苯地平; diltiazem: 地尔硫(卓|䓬); verapamil: 维拉帕米; furosemide: 呋塞米, 速尿, 呋喃苯胺酸; torsemide: 托拉塞米; bumetanide: 布美他尼; hydrochlorothiazide: 氢氯噻嗪; spironolactone: 螺内酯
hydralazine: 肼屈嗪, 肼苯哒嗪; clonidine: 可乐定; digoxin: 地高辛; amiodarone: 胺碘酮; nitroglycerin: 硝酸甘油, 硝化甘油; isosorbide: 异山梨酯; atorvastatin: 阿托伐他汀, 立普妥; simvastatin: 辛伐他汀; rosuvastatin: 瑞舒伐他汀; pravastatin: 普伐他汀; lovastatin: 洛伐他汀; ezetimibe: 依折麦布
insulin: 胰岛素; glargine: 甘精, 来得时; lispro: 赖脯, 优泌乐; aspart: 门冬; detemir: 地特; degludec: 德谷; glucagon: 胰高(血|)糖素, 升糖素; metformin: 二甲双胍; glipizide: 格列吡嗪; glyburide: 格列本脲; glimepiride: 格列美脲; gliclazide: 格列齐特; pioglitazone: 吡格列酮; sitagliptin: 西(格列|他列)汀; empagliflozin: 恩格列净; dapagliflozin: 达格列净; semaglutide: 司美格鲁肽; liraglutide: 利拉鲁肽
levothyroxine: 左(旋|)甲状腺素, 优甲乐; methimazole: 甲巯咪唑; prednisone: 泼尼松, 强的松; prednisolone: 泼尼松龙, 强的松龙; methylprednisolone: 甲泼尼龙, 甲基(强的|泼尼)松龙; dexamethasone: 地塞米松; hydrocortisone: 氢化可的松; triamcinolone: 曲安奈德; estrogen: 雌激素; estradiol: 雌二醇; progesterone: 黄体酮, 孕酮, 孕激素; testosterone: 睾酮; oxytocin: 催产素, 缩宫素; misoprostol: 米索前列醇
albuterol: 沙丁胺醇, 万托林; salmeterol: 沙美特罗; formoterol: 福莫特罗; ipratropium: 异丙托溴铵; tiotropium: 噻托溴铵; fluticasone: 氟替卡松; budesonide: 布地奈德; montelukast: 孟鲁司特; theophylline: 茶碱; guaifenesin: 愈创(木酚|)甘油醚; dextromethorphan: 右美沙芬; pseudoephedrine: 伪麻黄碱; epinephrine: 肾上腺素; norepinephrine: 去甲肾上腺素
diphenhydramine: 苯海拉明; loratadine: 氯雷他定; cetirizine: 西替利嗪; fexofenadine: 非索非那定; hydroxyzine: 羟嗪; promethazine: 异丙嗪; omeprazole: 奥美拉唑; esomeprazole: (埃索|艾司奥)美拉唑; pantoprazole: 泮托拉唑; lansoprazole: 兰索拉唑; famotidine: 法莫替丁; ranitidine: 雷尼替丁; ondansetron: 昂丹司琼; metoclopramide: 甲氧氯普胺; loperamide: 洛哌丁胺; docusate: 多库酯; senna: 番泻叶; bisacodyl: 比沙可啶; macrogol: 聚乙二醇; lactulose: 乳果糖
sertraline: 舍曲林; fluoxetine: 氟西汀, 百忧解; paroxetine: 帕罗西汀; citalopram: 西酞普兰; escitalopram: 艾司西酞普兰; venlafaxine: 文拉法辛; duloxetine: 度洛西汀; bupropion: 安非他酮; buspirone: 丁螺环酮; trazodone: 曲唑酮; mirtazapine: 米氮平; amitriptyline: 阿米替林; lithium: 锂; quetiapine: 喹硫平; olanzapine: 奥氮平; risperidone: 利培酮; aripiprazole: 阿立哌唑; haloperidol: 氟哌啶醇; clozapine: 氯氮平
alprazolam: 阿普唑仑; lorazepam: 劳拉西泮; clonazepam: 氯硝西泮; diazepam: 地西泮; midazolam: 咪达唑仑; zolpidem: 唑吡坦; melatonin: 褪黑(激|)素; methylphenidate: 哌(醋|)甲酯; gabapentin: 加巴喷丁; pregabalin: 普瑞巴林; levetiracetam: 左乙拉西坦; lamotrigine: 拉莫三嗪; phenytoin: 苯妥英; carbamazepine: 卡马西平; oxcarbazepine: 奥卡西平; valproate: 丙戊酸; topiramate: 托吡酯; phenobarbital: 苯巴比妥
levodopa: 左旋多巴; carbidopa: 卡比多巴; donepezil: 多奈哌齐; sumatriptan: 舒马(曲|普)坦; cyclobenzaprine: 环苯扎林; baclofen: 巴氯芬; methotrexate: 甲氨蝶呤; azathioprine: 硫唑嘌呤; tacrolimus: 他克莫司; cyclosporine: 环孢(菌|)素; tamoxifen: 他莫昔芬; cisplatin: 顺铂; allopurinol: 别嘌(呤|)醇; colchicine: 秋水仙(碱|素); alendronate: 阿仑膦酸
tamsulosin: 坦(索罗|洛)(辛|新); finasteride: 非那雄胺; sildenafil: 西地那非, 伟哥; latanoprost: 拉坦前列素; atropine: 阿托品; isotretinoin: 异维 a 酸; nicotine: 尼古丁; folic: 叶酸; ferrous: 亚铁; dopamine: 多巴胺; tocilizumab: 托珠单抗; favipiravir: 法(匹|维)拉韦; lamivudine: 拉米夫定; zidovudine: 齐多夫定; tenofovir: 替诺福韦; oxymorphone: 羟吗啡酮; meperidine: 哌替啶, 杜冷丁; cefixime: 头孢克肟; cefadroxil: 头孢羟氨苄; neomycin: 新霉素; linezolid: 利奈唑胺
sulfasalazine: 柳氮磺(吡啶|胺吡啶); sulfamethoxazole: 磺胺甲(恶|噁)唑; miconazole: 咪康唑; terbinafine: 特比萘芬; amantadine: 金刚烷胺; albendazole: 阿苯达唑; quinine: 奎宁; quinidine: 奎尼丁; edoxaban: 艾多沙班; prasugrel: 普拉格雷; benazepril: 贝那普利; olmesartan: 奥美沙坦; candesartan: 坎地沙坦; sotalol: 索他洛尔; nicardipine: 尼卡地平; nimodipine: 尼莫地平; felodipine: 非洛地平; chlorthalidone: 氯噻酮; eplerenone: 依普利酮; metolazone: 美托拉宗; acetazolamide: 乙酰唑胺
methyldopa: 甲基多巴; minoxidil: 米诺地尔; doxazosin: 多沙唑嗪; prazosin: 哌唑嗪; terazosin: 特拉唑嗪; fenofibrate: 非诺贝特; gemfibrozil: 吉非罗齐; linagliptin: 利格列汀; saxagliptin: 沙格列汀; canagliflozin: 卡格列净; dulaglutide: 度拉糖肽; repaglinide: 瑞格列奈; liothyronine: 碘塞罗宁; propylthiouracil: 丙硫氧嘧啶; betamethasone: 倍他米松; clobetasol: 氯倍他索; levonorgestrel: 左炔诺孕酮; mifepristone: 米非司酮; beclomethasone: 倍氯米松; mometasone: 莫米松
benzonatate: 苯佐那酯; phenylephrine: 去氧肾上腺素; ephedrine: 麻黄(碱|素); desloratadine: 地氯雷他定; levocetirizine: 左西替利嗪; chlorpheniramine: 氯苯那敏, 扑尔敏; meclizine: 美克洛嗪; dimenhydrinate: 茶苯海明; rabeprazole: 雷贝拉唑; cimetidine: 西咪替丁; sucralfate: 硫糖铝; domperidone: 多潘立酮; prochlorperazine: 丙氯拉嗪; simethicone: 西甲硅油; mesalamine: 美沙拉(嗪|秦); fluvoxamine: 氟伏沙明; nortriptyline: 去甲替林; imipramine: 丙(米|咪)嗪; clomipramine: 氯米帕明
doxepin: 多塞平; chlorpromazine: 氯丙嗪; ziprasidone: 齐拉西酮; temazepam: 替马西泮; clobazam: 氯巴占; eszopiclone: 右佐匹克隆; atomoxetine: 托莫西汀; lacosamide: 拉考沙胺; ropinirole: 罗匹尼罗; pramipexole: 普拉克索; memantine: 美金刚; rizatriptan: 利扎曲普坦; cyproheptadine: 赛庚啶; tizanidine: 替扎尼定; methocarbamol: 美索巴莫; mercaptopurine: 巯嘌呤; sirolimus: 西罗莫司; mycophenolate: 吗替麦考酚酯, 霉酚酸酯; cyclophosphamide: 环磷酰胺; leflunomide: 来氟米特
adalimumab: 阿达木单抗; infliximab: 英夫利(昔|西)单抗; rituximab: 利妥昔单抗; letrozole: 来曲唑; anastrozole: 阿那曲唑; capecitabine: 卡培他滨; carboplatin: 卡铂; vincristine: 长春新碱; vinblastine: 长春碱; doxorubicin: 多柔比星, 阿霉素; paclitaxel: 紫杉醇; docetaxel: 多西他赛; hydroxyurea: 羟基脲; fluorouracil: 氟尿嘧啶; febuxostat: 非布司他; calcitriol: 骨化三醇; dutasteride: 度他雄胺; oxybutynin: 奥昔布宁; phenazopyridine: 非那吡啶; tadalafil: 他达拉非; brimonidine: 溴莫尼定; pilocarpine: 毛果芸香碱; varenicline: 伐尼克兰; thiamine: 硫胺(素|); dobutamine: 多巴酚丁胺; penicillamine: 青霉胺
[other]
other: 称为, 称作, 名称
`;

export const LISTS = [FUNCTION_WORDS, MEASURES, ACTIONS, BODY, THINGS, DRUGS];
