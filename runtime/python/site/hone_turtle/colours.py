"""Tk's colour names, which are those of CSS and of X11."""

from __future__ import annotations

import functools
import re

# X11 has four shades of many colours. The first is listed; the others are these parts of it.
SHADES = {"2": 0.932, "3": 0.804, "4": 0.548}
TABLE = """
aliceblue=f0f8ff antiquewhite=faebd7 antiquewhite1=ffefdb aqua=00ffff aquamarine=7fffd4
aquamarine1=7fffd4 azure=f0ffff azure1=f0ffff beige=f5f5dc bisque=ffe4c4 bisque1=ffe4c4 black=000000
blanchedalmond=ffebcd blue=0000ff blue1=0000ff blueviolet=8a2be2 brown=a52a2a brown1=ff4040
burlywood=deb887 burlywood1=ffd39b cadetblue=5f9ea0 cadetblue1=98f5ff chartreuse=7fff00
chartreuse1=7fff00 chocolate=d2691e chocolate1=ff7f24 coral=ff7f50 coral1=ff7256
cornflowerblue=6495ed cornsilk=fff8dc cornsilk1=fff8dc crimson=dc143c cyan=00ffff cyan1=00ffff
darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgoldenrod1=ffb90f darkgray=a9a9a9
darkgreen=006400 darkgrey=a9a9a9 darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f
darkolivegreen1=caff70 darkorange=ff8c00 darkorange1=ff7f00 darkorchid=9932cc darkorchid1=bf3eff
darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkseagreen1=c1ffc1 darkslateblue=483d8b
darkslategray=2f4f4f darkslategray1=97ffff darkslategrey=2f4f4f darkturquoise=00ced1
darkviolet=9400d3 deeppink=ff1493 deeppink1=ff1493 deepskyblue=00bfff deepskyblue1=00bfff
dimgray=696969 dimgrey=696969 dodgerblue=1e90ff dodgerblue1=1e90ff firebrick=b22222
firebrick1=ff3030 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc
ghostwhite=f8f8ff gold=ffd700 gold1=ffd700 goldenrod=daa520 goldenrod1=ffc125 gray=808080
green=008000 green1=00ff00 greenyellow=adff2f grey=808080 honeydew=f0fff0 honeydew1=f0fff0
hotpink=ff69b4 hotpink1=ff6eb4 indianred=cd5c5c indianred1=ff6a6a indigo=4b0082 ivory=fffff0
ivory1=fffff0 khaki=f0e68c khaki1=fff68f lavender=e6e6fa lavenderblush=fff0f5 lavenderblush1=fff0f5
lawngreen=7cfc00 lemonchiffon=fffacd lemonchiffon1=fffacd lightblue=add8e6 lightblue1=bfefff
lightcoral=f08080 lightcyan=e0ffff lightcyan1=e0ffff lightgoldenrod=eedd82 lightgoldenrod1=ffec8b
lightgoldenrodyellow=fafad2 lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1
lightpink1=ffaeb9 lightsalmon=ffa07a lightsalmon1=ffa07a lightseagreen=20b2aa lightskyblue=87cefa
lightskyblue1=b0e2ff lightslateblue=8470ff lightslategray=778899 lightslategrey=778899
lightsteelblue=b0c4de lightsteelblue1=cae1ff lightyellow=ffffe0 lightyellow1=ffffe0 lime=00ff00
limegreen=32cd32 linen=faf0e6 magenta=ff00ff magenta1=ff00ff maroon=800000 maroon1=ff34b3
mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumorchid1=e066ff
mediumpurple=9370db mediumpurple1=ab82ff mediumseagreen=3cb371 mediumslateblue=7b68ee
mediumspringgreen=00fa9a mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970
mintcream=f5fffa mistyrose=ffe4e1 mistyrose1=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead
navajowhite1=ffdead navy=000080 navyblue=000080 oldlace=fdf5e6 olive=808000 olivedrab=6b8e23
olivedrab1=c0ff3e orange=ffa500 orange1=ffa500 orangered=ff4500 orangered1=ff4500 orchid=da70d6
orchid1=ff83fa palegoldenrod=eee8aa palegreen=98fb98 palegreen1=9aff9a paleturquoise=afeeee
paleturquoise1=bbffff palevioletred=db7093 palevioletred1=ff82ab papayawhip=ffefd5 peachpuff=ffdab9
peachpuff1=ffdab9 peru=cd853f pink=ffc0cb pink1=ffb5c5 plum=dda0dd plum1=ffbbff powderblue=b0e0e6
purple=800080 purple1=9b30ff rebeccapurple=663399 red=ff0000 red1=ff0000 rosybrown=bc8f8f
rosybrown1=ffc1c1 royalblue=4169e1 royalblue1=4876ff saddlebrown=8b4513 salmon=fa8072 salmon1=ff8c69
sandybrown=f4a460 seagreen=2e8b57 seagreen1=54ff9f seashell=fff5ee seashell1=fff5ee sienna=a0522d
sienna1=ff8247 silver=c0c0c0 skyblue=87ceeb skyblue1=87ceff slateblue=6a5acd slateblue1=836fff
slategray=708090 slategray1=c6e2ff slategrey=708090 snow=fffafa snow1=fffafa springgreen=00ff7f
springgreen1=00ff7f steelblue=4682b4 steelblue1=63b8ff tan=d2b48c tan1=ffa54f teal=008080
thistle=d8bfd8 thistle1=ffe1ff tomato=ff6347 tomato1=ff6347 turquoise=40e0d0 turquoise1=00f5ff
violet=ee82ee violetred=d02090 violetred1=ff3e96 wheat=f5deb3 wheat1=ffe7ba white=ffffff
whitesmoke=f5f5f5 yellow=ffff00 yellow1=ffff00 yellowgreen=9acd32
"""
NAMED = {name: code for name, _, code in (entry.partition("=") for entry in TABLE.split())}


@functools.lru_cache(maxsize=256)
def to_hex(colour: str) -> str | None:
    """The colour as #rrggbb, or None if Tk would not know it."""
    name = colour.lower().replace(" ", "")
    if name in NAMED:
        return f"#{NAMED[name]}"
    if re.fullmatch("#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        return "#" + "".join((name[at : at + digits] * 2)[:2] for at in range(1, len(name), digits))
    if grey := re.fullmatch("gr[ae]y([0-9]{1,2}|100)", name):
        return "#" + f"{round(int(grey[1]) * 2.55):02x}" * 3
    if name[-1:] in SHADES and (first := NAMED.get(f"{name[:-1]}1")):
        return "#" + bytes(round(part * SHADES[name[-1]]) for part in bytes.fromhex(first)).hex()
    return None
