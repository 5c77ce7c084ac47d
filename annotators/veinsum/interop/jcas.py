"""Java sources of UIMA 3's JCas classes, with the methods that JCasGen gives them.

JCasGen itself is in uimaj-tools, which `veinsum export` cannot count on.
"""

from collections.abc import Iterable

from veinsum.pipeline.declarations import FeatureDeclaration, TypeDeclaration

_PRIMITIVES = {"String": "String", "Integer": "int", "Double": "double", "Float": "float"}
_PRIMITIVES |= {"Boolean": "boolean", "Long": "long", "Short": "short", "Byte": "byte"}

_CLASS = """package {package};

import java.lang.invoke.MethodHandle;
import java.lang.invoke.CallSite;
import org.apache.uima.cas.impl.CASImpl;
import org.apache.uima.cas.impl.TypeImpl;
import org.apache.uima.cas.impl.TypeSystemImpl;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.JCasRegistry;

public class {name} extends {supertype} {{
  public static final String _TypeName = "{package}.{name}";
  public static final int typeIndexID = JCasRegistry.register({name}.class);
  public static final int type = typeIndexID;
  @Override public int getTypeIndexID() {{ return typeIndexID; }}
  protected {name}() {{}}
  public {name}(TypeImpl type, CASImpl cas) {{ super(type, cas); }}
  public {name}(JCas jcas) {{ super(jcas); }}
  public {name}(JCas jcas, int begin, int end) {{ super(jcas); setBegin(begin); setEnd(end); }}
{features}}}
"""

_FEATURE = """
  public static final String _FeatName_{name} = "{name}";
  private static final CallSite _FC_{name} = TypeSystemImpl.createCallSite({owner}.class, "{name}");
  private static final MethodHandle _FH_{name} = _FC_{name}.dynamicInvoker();
  public {range} get{title}() {{ return ({range}) _get{kind}ValueNc(wrapGetIntCatchException(_FH_{name})); }}
  public void set{title}({range} value) {{ _set{kind}Value{checks}(wrapGetIntCatchException(_FH_{name}), value); }}
"""  # noqa: E501

_ITEMS = """
  public {item} get{title}(int index) {{ return get{title}().get(index); }}
  public void set{title}(int index, {item} value) {{ get{title}().set(index, value); }}
"""


def jcas_sources(annotation_types: Iterable[TypeDeclaration]) -> dict[str, str]:
    """By the file's path."""
    sources = {}
    for type_ in annotation_types:
        package, _, name = type_.name.rpartition(".")
        features = "".join(_accessors(name, *feature) for feature in type_.features.items())
        sources[type_.name.replace(".", "/") + ".java"] = _CLASS.format(
            package=package, name=name, supertype=_java_type(type_.supertype), features=features
        )
    return sources


def _accessors(owner: str, name: str, feature: FeatureDeclaration) -> str:
    range_, item = _java_type(feature.range), ""
    if feature.range == "uima.cas.FSArray":
        item = _java_type(feature.element or "uima.cas.TOP")
        range_ += f"<{item}>"
    elif feature.range.startswith("uima.cas.") and feature.range.endswith("Array"):
        item = _java_type(feature.range.removesuffix("Array"))
    is_primitive = range_ in _PRIMITIVES.values()
    return (_FEATURE + (_ITEMS if item else "")).format(
        owner=owner,
        name=name,
        title=name[0].upper() + name[1:],
        range=range_,
        item=item,
        kind=range_.capitalize() if is_primitive else "Feature",
        checks="Nfc" if is_primitive else "NcWj",
    )


def _java_type(name: str) -> str:
    if not name.startswith(("uima.cas.", "uima.tcas.")):
        return name
    return _PRIMITIVES.get(name.removeprefix("uima.cas."), name.replace("uima.", "org.apache.uima.jcas.", 1))
