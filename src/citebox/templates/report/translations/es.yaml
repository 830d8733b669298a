kind: Informe con citas
case: Expediente
prepared: Preparado
standing: Estado
standing.machine: Lectura automática, sin confirmar por una persona
standing.some: "Lectura automática; valores decididos por una persona: {count} de {cells}"
standing.all: Una persona confirmó o corrigió todos los valores
hint: Seleccione un valor o su número para ver el lugar en el documento.
english: "Detalle en inglés: "
item: elemento {number}
row: fila {number}, {column}
page: página {number}
pages: páginas {ranges}
pages.one: página {ranges}
of: de
more: "{count} más"
citation: "Cita {number}: {source}"

template.failed: El informe propio del formulario falló, así que se muestra el general
review: Requiere revisión
review.none: No hay nada señalado para revisión
review.none.detail: Es el criterio de la máquina. Compruebe las citas importantes antes de basarse en ellas.
review.absent: No se encontró valor para {count} de los {fields} campos.
review.count: "{count} puntos requieren revisión"
review.count.one: 1 punto requiere revisión
review.incomplete: Pueden faltar datos
review.unread: Lo que conste solo allí puede faltar en este informe.
review.below: "Señalados en los resultados, con sus motivos:"
review.failure: Paso que falló

coverage: Páginas leídas
coverage.all: "{count} de {count} páginas leídas"
coverage.all.one: 1 página leída
coverage.rest: Otras {count} páginas leídas
coverage.rest.one: Otra página leída
coverage.ink: Hay escritura a mano u otra tinta sin leer
coverage.short: "{count} páginas sin leer por completo"
coverage.short.one: 1 página sin leer por completo
coverage.closed: No se pudieron abrir {count} archivos
coverage.closed.one: No se pudo abrir 1 archivo
coverage.pages: "{count} páginas"
coverage.pages.one: 1 página
coverage.some: "Leídas por completo: {read} de {count} páginas"
coverage.some.one: 1 página
coverage.unopened: No se pudo abrir
coverage.unread: Sin leer por completo
parts: Cómo se dividieron los archivos
parts.scope: Qué entró en el alcance
parts.condition: "Cada parte debe cumplir la condición:"
parts.lines: "líneas {ranges}"
parts.lines.one: "línea {ranges}"
parts.out: Fuera del alcance
parts.out.by_person: Una persona lo excluyó.
parts.unknown: Alcance sin decidir
parts.unasked: Se incluyó después de la lectura, así que aún no se ha tomado nada de esta parte.
parts.cited: "Partes leídas y citadas:"
parts.gave: "Se cita en: {fields}."
parts.gave_nothing: No se encontró nada en esta parte.
parts.gave_nothing.unread: No se encontró nada en lo que se pudo leer.
coverage.see: Ver la página {number}
source.ocr: según la imagen (OCR)
source.text: según el texto del archivo
source.mixed: según el texto del archivo y la imagen (OCR)
source.plain: como texto

findings: Resultados
findings.row: Fila
status.not_found: No encontrado
status.not_found.detail: Se leyeron todas las páginas y no se encontró ningún valor.
status.not_applicable: No procede
status.unread: Desconocido, sin leer
status.unanswered: Desconocido, sin respuesta
status.unread.detail: Aún podría constar en los documentos.
status.unsupported: Sin valor respaldado
status.conflict: Las fuentes difieren
offered: "Propuesto y rechazado:"
offered.quote: con la cita
rivals: "También consta:"
alternatives: "Otros candidatos:"
accepted: "Aceptado: {witnesses}."
witness.caption: junto a su propio rótulo
witness.position: en su lugar, sin rival
witness.two_readers: dos lectores coinciden
witness.supplied: aportado con su cita
witness.quotes: cotejado con sus citas
witness.calibration: bastante seguro según lo aprendido
witness.clean_ends: completo
witness.text_layer: texto digital
witness.picture: un modelo lee lo mismo en la imagen
witness.second_reading: dos lecturas iguales
witness.printed_twice: impreso dos veces
witness.words_and_figures: en letras y en cifras
witness.sum: la suma cuadra
witness.ink: visto en la tinta
witness.searched: no quedó ningún lugar probable
likeliest: "Lugar más probable:"
mark.found: Cita localizada
mark.judged: Deducido de la cita
mark.mended: Enmendado a partir de la cita
mark.mended.short: enmendado
mark.near: Coincidencia aproximada
mark.judged.short: deducido
mark.near.short: aproximada

decided.confirmed: Confirmado
decided.corrected: Corregido
decided.by.confirmed: Confirmado por {who}, {when}.
decided.by.corrected: Corregido por {who}, {when}.
decided.before: "Antes:"
decided.rerun: "La decisión se mantiene, pero la última lectura da:"
decided.cells: "{count} valores confirmados por {who}, el último el {when}."
decided.cells.one: 1 valor confirmado por {who}, {when}.
decided.at_once: Decidido junto con otros valores, no por separado.
decided.cells.at_once: "{count} de ellos se aceptaron en conjunto, no uno por uno."
decided.complete: Lista dada por completa por {who}, {when}.
decided.removed: "Eliminado por {who}, {when}:"
decided.removed.rerun: Sigue eliminado, pero la última lectura vuelve a darlo.
said.found: sin valor
said.not_found: no encontrado
said.not_applicable: no procedía
said.unsupported: sin valor respaldado
said.conflict: valores distintos
said.unread: desconocido
said.proposed: "{value}, sin respaldo"
status.absent: No consta en los documentos
mark.seen: Leído en la imagen por un modelo
mark.seen.short: leído por un modelo
verdict.seen: Un modelo leyó el valor en la imagen de esta zona; el texto de la página no lo contiene.
evidence.text: "El texto de la página dice:"
mark.read: Leído allí por una persona
mark.read.short: leído por una persona
verdict.read: Una persona leyó el valor en esta zona; la máquina no lo verificó.
evidence.misread: "La máquina leyó:"
review.rerun: "La última lectura discrepa de una decisión sobre:"
coverage.looked: Examinado por {who}, {when}.
coverage.replaced: Ya no forma parte del expediente; se conserva porque una decisión lo cita.
lapsed: Decisiones sin efecto
lapsed.detail: El formulario ha cambiado desde entonces y ya no las admite.
lapsed.by: Decidido por {who}, {when}.

sentence: frase {number}
summary.left: Sin redactar, porque no se usó un modelo de lenguaje.
summary.apart: "Fuera del texto, por no tener respaldo en sus citas:"
summary.judge: "Notas de 1 a 5 del modelo {model}. Son su opinión de los borradores y no verifican nada."
summary.round: Borrador
summary.kept: elegido
summary.unjudged: Sin evaluar
summary.coherence: Coherencia
summary.completeness: Integridad
summary.specificity: Concreción
summary.accuracy: Exactitud
summary.accepted: Aceptado en conjunto por {who}, {when}.

findings.rest: Los valores en detalle
findings.other: Otros valores y notas
computed: Calculado.
computed.from: "Calculado a partir de:"
status.unknown: Se desconoce
status.none: No hay
status.undetermined: Los documentos no lo determinan
mark.presumed: Se presume
working: "C{number}"
working.of: "Cómo se calculó: {label}"
workings: Cómo se calcularon los valores
workings.key: Ningún documento los expresa. Cada uno resulta, por una regla del formulario, de los valores que lo acompañan.
workings.again: los valores ya indicados en
workings.rule: "Regla:"

checks: Comprobaciones
check.see_review: Véanse los puntos que requieren revisión.
check.see_above: El motivo se indica más arriba.
check.passed: Superada
check.failed: No superada
check.unknown: Sin resolver
check.empty: Sin comprobar

evidence: Evidencia
evidence.key: "Leyenda:"
evidence.key.quote: la cita
evidence.key.value: el valor
evidence.back: Volver al resultado
evidence.row: "{heading}, fila {number}"
evidence.rows: "{heading}, filas {first}–{last}"
evidence.count: "{count} citas"
evidence.strips: Solo las líneas citadas son nítidas, para que este informe largo ocupe menos.
viewer.loading: Cargando la página…
viewer.unloaded: No se pudo cargar la imagen de esta página. Vuelva a cargar el informe o abra el documento.
evidence.lowest: Confianza mínima {confidence} (sin calibrar).
evidence.lowest.chance: "Probabilidad mínima de acierto: {chance}."
evidence.abridged: El informe HTML contiene todos los valores, con los mismos números.
evidence.page: Página completa
evidence.return: Volver a la cita
evidence.undrawn: No se pudo dibujar esta página, así que se muestra su texto.
evidence.turned: Girada para su lectura.
evidence.chance: "Probabilidad de acierto: {chance}."
evidence.confidence: Confianza {confidence} (sin calibrar).
evidence.omitted: texto omitido
role.rival: uno de los valores que constan
role.alternative: solo candidato
verdict.stated: Cita localizada; contiene el valor.
verdict.judged: Cita localizada; el valor se deduce de ella, no consta expresamente.
verdict.mended: Cita localizada; contiene el valor solo si se corrige un error de lectura o una interrupción.
verdict.continued: Cita localizada; esta es su parte en esta página, y el valor está en otra.
verdict.context: Aquí se buscó el valor.
verdict.alternative: Es un candidato descartado, no la respuesta.
verdict.rejected: Cita localizada, pero no respalda el valor propuesto.
verdict.near: El texto propuesto difiere ligeramente del que figura en el documento, que es el que se muestra.

viewer: Fuente
viewer.inputs: Datos del cálculo
viewer.close: Cerrar
viewer.previous: Cita anterior de este valor
viewer.next: Cita siguiente de este valor
viewer.in: Ampliar
viewer.out: Reducir
viewer.page: Página completa
viewer.quote: Cita

about: Acerca de este informe
about.engine: Leído por
engine.local: El lector propio de citebox; no se consultó ningún modelo de lenguaje
engine.local_with_opinion: El lector propio de citebox
engine.llm: Un modelo de lenguaje, cuyas citas se cotejaron con los documentos
engine.answers: Respuestas aportadas por el usuario y cotejadas con los documentos
about.model: Modelo
about.prompt: instrucciones {version}
about.examples: Ejemplos
about.examples_count: "El modelo recibió pasajes de otros expedientes con su respuesta correcta, hasta {count} por campo."
about.examples_by_model: Se eligieron con los vectores de {model}.
about.examples_by_wording: Se eligieron por su redacción.
about.examples_given: "Aportados: {fields}."
about.examples_uncited: Ninguno de ellos se cita.
about.second_opinion: Segunda opinión
about.second_opinion_asked: Se preguntó al modelo si cada cita responde a su pregunta. Sus dudas pasan a revisión; su conformidad no confirma nada.
about.pictures: Imágenes enviadas
about.pictures.none: Ninguna, pues no hizo falta.
about.pictures.pages: "Páginas {pages} de {name}."
about.pictures.pages.one: "Página {pages} de {name}."
about.pictures.crops: "{count} recortes, leídos sin el texto de la página."
about.pictures.crops.one: 1 recorte, leído sin el texto de la página.
about.usage: Consumo
about.requests: "Solicitudes enviadas: {requests}. Respuestas reutilizadas: {reused}. Tokens: {prompt} de entrada y {completion} de salida."
about.form: Formulario
sorting: Clasificación
sorting.no_form: Ninguno
sorting.waits: Una persona debe elegir su formulario. Hasta entonces no se busca ningún valor.
sorting.by: Clasificado por {who}, {when}.
sorting.fits: Le corresponde un formulario.
sorting.taught: Se parece a un archivo que clasificó una persona.
sorting.none_fits: No le corresponde ningún formulario.
sorting.in_doubt: No está claro qué formulario le corresponde, si hay alguno.
sorting.unread: Se pudo leer demasiado poco para clasificarlo.
verdict.sorting: Estas palabras apuntan a este formulario.
about.time: Duración
about.notes: Notas
about.found: >-
  «Cita localizada» significa que las palabras citadas están en el documento, según lo leyó la máquina, y contienen el
  valor. No significa que respondan a la pregunta: solo una persona puede confirmar un valor.
about.accepted: >-
  Un valor solo se acepta sin revisión si algo avala que responde a la pregunta, que está completo y que se leyó bien.
about.confidence: >-
  La confianza no está calibrada. Ordena los valores según la atención que merecen y no es la probabilidad de acierto.
about.calibrated: La confianza está calibrada con {cases} casos etiquetados. Es la probabilidad de que un valor sea correcto.
about.promise: >-
  Con un nivel de confianza del {level}, como máximo el {error} de los valores aceptados sin revisión son erróneos, si los
  documentos nuevos se parecen a esos casos. Vale para el conjunto de muchos documentos, no para cada uno, y no abarca
  los valores que no se encontraron.
about.no_promise: Esos casos no bastan para garantizar nada sobre los valores aceptados sin revisión.
about.uncalibrated: "Sin calibrar y sin garantía alguna: {fields}."
sign.by: Revisado por
sign.signature: Firma
sign.date: Fecha

# Each must hold for every use of its code: a found value can carry the reason why another offer was set aside.
reason.quote_not_found: Se descartó un valor propuesto porque su cita no aparece en los documentos.
reason.value_not_in_quote: Se descartó un valor propuesto porque su cita no lo contiene.
reason.value_not_allowed: Se descartó un valor propuesto porque el formulario no lo admite.
reason.words_differ: Lo escrito en letras no coincide con lo escrito en cifras.
reason.negated: El texto citado para un valor propuesto lo niega o lo deja en duda.
reason.hedged: El texto citado lo plantea como posibilidad o pregunta, no como hecho.
reason.about_another: El texto citado puede referirse a otra persona.
reason.ambiguous_place: No está claro que este lugar del documento sea el que corresponde.
reason.ambiguous_value: Lo impreso admite más de una lectura.
reason.mended: El texto leído no da este valor tal cual, sino una vez enmendado. Compárelo con el original.
reason.faint_print: La impresión es tenue o borrosa y pudo leerse mal.
reason.sources_differ: Las fuentes dan valores distintos.
reason.meaning_doubted: Una segunda opinión duda de que la cita responda a esta pregunta.
reason.meaning_unchecked: No se pudo obtener una segunda opinión sobre este valor.
reason.readers_differ: El lector propio de citebox encuentra un valor distinto del que dio el modelo.
reason.low_confidence: No es seguro que este sea el valor solicitado.
reason.may_be_partial: Puede ser solo una parte del valor.
reason.read_once: Nada confirma que la imagen se haya leído bien.
reason.read_in_picture: Un modelo lo leyó en la imagen de la página. El texto de la página no lo contiene; compruébelo en ella.
reason.picture_differs: Un modelo que solo vio este lugar de la imagen lee otra cosa.
reason.may_be_missed: Los documentos pueden decir algo sobre esto que no se encontró.
reason.may_be_amended: Otro pasaje puede haberlo modificado.
reason.needs_model: Para responder a esto hace falta una persona o un modelo de lenguaje.
reason.unread_ink: Hay escritura a mano u otra tinta que no se pudo leer.
reason.unread_pages: No se pudo leer todo el contenido de los documentos.
reason.awaits_answer: Falta la respuesta de una persona.
reason.reviewers_differ: Dos personas dieron respuestas distintas.
reason.rerun_differs: La última lectura difiere de lo que una persona había revisado.
# These sentences come from the form, in its own language.
reason.check_failed: "{text}"
reason.needs_person: "{text}"
reason.presumed: "{text}"
reason.always_reviewed: El formulario pide que una persona lo revise siempre.
reason.preferred: Se eligió entre valores distintos según la regla del formulario.
reason.input_needs_review: Se calcula a partir de algo que requiere revisión.
reason.not_computed: No se puede calcular por completo con lo que dicen los documentos.
reason.not_asked: No se preguntó, pero ahora corresponde. Complételo o pida una nueva lectura del expediente.
reason.excluded: Se descartó un valor propuesto porque su cita está en un texto que el formulario excluye.
reason.scope_unknown: Se apoya en un documento del que no se sabe si entra en el alcance.
reason.not_passed: Ningún borrador obtuvo el visto bueno del modelo evaluador.
reason.unjudged: El modelo evaluador no llegó a evaluar este borrador.
reason.rests_on_doubt: Se apoya en un valor que requiere revisión o que ha cambiado desde que se redactó.
reason.unanswered: No se obtuvo una respuesta completa para esto.
