# Parts that values are composed from.
pools:
  first: [Maya, Owen, Priya, Tomas, Imogen, Callum, Nadia, Felix, Leila, Rhys, Anika, Declan, Freya, Idris,
    Marta, Hugo, Zara, Ewan, Noor, Lucas, Bethan, Kofi, Elena, Arjun, Tessa, Mateo, Yasmin, Conor, Greta,
    Samir, Orla, Jonas, Amara, Niall, Sofia, Emeka, Heidi, Rafael, Carys, Dmitri, Farah, Gareth, Ingrid,
    Kenji, Lorna, Milan, Naomi, Pavel, Rosa, Stefan, Talia, Umar, Vera, Wesley, Alma, Bruno, Celia, Darius,
    Esther, Fraser]
  stem: [Ash, Black, Brad, Brom, Cald, Carl, Crom, Dal, Dun, Els, Fair, Farn, Gold, Had, Hal, Hart, Ken,
    Hol, Kings, Kirk, Lang, Lind, Mar, Mel, Pen, Nor, Oak, Pem, Rad, Red, Rid, Ros, Sel, Shel, Stan, Thorn,
    Wake, Wal, Whit, Win]
  ending: [ford, ley, ton, wood, field, worth, well, by, wick, bury, more, croft, ham, stead, combe, bourne,
    ridge, dale]
  surname: ["{stem}{ending}"]
  person: ["{first} {surname}"]
  road: [Road, Lane, Street, Avenue, Close, Crescent, Terrace, Gardens]
  address: ["{2-148} {surname} {road}"]
  phone: ["07700 {######}"]
  month: [January, February, March, April, June, July, August, September, October, November, December]
  nth: [13, 14, 15, 16, 17, 18, 19, 20, 24, 25, 26, 27, 28]
  date: ["{nth} {month} | {month} {nth} | {nth}th {month} | {month} {nth}th | {nth}th of {month}"]
  day: [Monday | Mondays, Tuesday | Tuesdays, Wednesday | Wednesdays, Thursday | Thursdays,
    Friday | Fridays]
  minutes: [05, 10, 15, 20, 25, 35, 40, 45, 50]
  town: [Leeds, Bristol, Norwich, Dundee, Swansea, Exeter, Carlisle, Leicester, Belfast, Aberdeen, Plymouth,
    Ipswich, Sheffield, Coventry, Inverness, Truro, Lincoln, Shrewsbury, Hereford, Sunderland]
  abroad: [Lisbon, Kyoto, Tallinn, Marrakech, Vancouver, Seville, Ljubljana, Hanoi, Reykjavik, Palermo,
    Krakow, Istanbul, Montreal, Bergen, Valletta, Dubrovnik, Oaxaca, Tbilisi]
  handle: [otter, heron, badger, comet, pebble, maple, falcon, willow, walrus, marmot, lantern, acorn,
    puffin, thistle, gecko, cobalt, juniper, magpie]
