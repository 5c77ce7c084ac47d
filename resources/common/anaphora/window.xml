<!-- How many sentences back an antecedent is looked for. -->
<window>4</window>
