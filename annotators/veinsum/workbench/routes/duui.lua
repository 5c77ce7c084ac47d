-- Runs in DUUI's JVM. Without a script DUUI sends the same XMI, but does not say which view it means.
local class, new = luajava.bindClass, luajava.newInstance
local INITIAL_VIEW = "_InitialView"
local source_view

local function write(text, stream)
  local writer = new("java.io.OutputStreamWriter", stream, "UTF-8")
  writer:write(text)
  writer:flush()
end

function serialize(source, request, parameters)
  source_view = source:getViewName()
  local xmi, types = new("java.io.ByteArrayOutputStream"), new("java.io.StringWriter")
  class("org.apache.uima.cas.impl.XmiCasSerializer"):serialize(source:getCas(), xmi)
  class("org.apache.uima.util.TypeSystemUtil"):typeSystem2TypeSystemDescription(source:getTypeSystem()):toXML(types)
  local body, params = new("org.json.JSONObject"), new("org.json.JSONObject")
  for name, value in pairs(parameters) do
    params:putOnce(name, value)
  end
  body:putOnce("cas", xmi:toString("UTF-8")):putOnce("typesystem", types:toString())
  write(body:putOnce("view", source_view):putOnce("params", params):toString(), request)
end

function deserialize(target, answer)
  local cas, target_view = target:getView(INITIAL_VIEW):getCas(), target:getViewName()
  local wants_copy = target_view ~= INITIAL_VIEW and target_view ~= source_view and not target:getDocumentText()
  local xmi = new("java.io.ByteArrayOutputStream")
  write(new("org.json.JSONTokener", answer):nextValue():getString("cas"), xmi)
  local stream = new("java.io.ByteArrayInputStream", xmi:toByteArray())
  class("org.apache.uima.cas.impl.XmiCasDeserializer"):deserialize(stream, cas, true)
  -- Annotations need their text, so a target view of its own gets the source view whole.
  if wants_copy then
    new("org.apache.uima.util.CasCopier", cas, cas):copyCasView(cas:getView(source_view), target_view, true)
  end
end
