compraventa, hipoteca y cancelación:
  owners: {Rubén Ocasio Marrero: 1/2, Ileana Cordero Vélez: 1/2}
  liens: [[Cooperativa de Ahorro y Crédito del Valle, 40000]]
  texts:
    - |
      ESCRITURA NÚMERO DOCE (12)
      COMPRAVENTA

      En la ciudad de Caguas, Puerto Rico, a los quince (15) días del mes de marzo de dos mil cinco (2005).

      ANTE MÍ

      Lcda. Noemí Arce Quiles, Abogada y Notaria Pública, con oficina en Caguas.

      COMPARECEN

      DE UNA PARTE: Don Efraín Lugo Santos, mayor de edad, soltero, propietario y vecino de San Lorenzo, Puerto Rico, en adelante
      denominado "LA PARTE VENDEDORA".

      DE LA OTRA PARTE: Don Rubén Ocasio Marrero y su esposa Doña Ileana Cordero Vélez, mayores de edad, casados entre sí y vecinos de
      Caguas, en adelante "LA PARTE COMPRADORA".

      EXPONEN

      PRIMERO: Que la parte vendedora es dueña en pleno dominio de la siguiente propiedad: URBANA: Solar número 14 de la Urbanización
      Los Almendros, con una cabida de 350.25 metros cuadrados. Colinda por el Norte con el solar 15 y por el Sur con Pedro Nieves Rosa.
      Consta inscrita al folio 120 del tomo 88 de Caguas, finca número 4,512.

      SEGUNDO: Adquirió la parte vendedora por compra a Doña Luz Pagán Rey, mediante la escritura número 7 de 3 de mayo de 1990.

      TERCERO: Que la parte vendedora VENDE, CEDE y TRASPASA a la parte compradora la finca descrita por el precio de CIENTO VEINTE MIL
      DÓLARES ($120,000.00).

      Así lo dicen y otorgan. DOY FE.
    - |
      ESCRITURA NÚMERO TRECE (13)
      HIPOTECA

      En Caguas, Puerto Rico, a 16 de marzo de 2005, ante mí, Noemí Arce Quiles, Notaria, comparecen Don Rubén Ocasio Marrero y Doña Ileana
      Cordero Vélez, como deudores hipotecarios, y constituyen primera hipoteca voluntaria a favor de Banco Insular de Puerto Rico, en
      garantía de un pagaré por la suma principal de NOVENTA Y SEIS MIL DÓLARES ($96,000.00), con intereses al 6% anual, y $9,600.00 para
      costas, sobre la finca número 4,512.
    - |
      ESCRITURA NÚMERO CUARENTA (40)
      CANCELACIÓN DE HIPOTECA

      En San Juan, a 2 de febrero de 2018, ante mí, Iván Soto Mas, Notario Público, comparece Banco Insular de Puerto Rico, representado
      por Don Luis Reyes Cruz, y expone que es tenedor del pagaré por $96,000.00 garantizado con la hipoteca constituida mediante la
      escritura número 13 de 16 de marzo de 2005. Habiendo recibido su pago total, el compareciente cancela dicha hipoteca.
    - |
      ESCRITURA NÚMERO 5
      CONSTITUCIÓN DE HIPOTECA

      En Caguas, a 9 de abril de 2019, comparecen de una parte Rubén Ocasio Marrero e Ileana Cordero Vélez, los deudores, y de la otra la
      Cooperativa de Ahorro y Crédito del Valle, la acreedora. Se constituye hipoteca por $40,000.00 sobre la finca número 4,512.
donación y declaratoria:
  owners: {Teresa Mojica Alamo: 3/4, Andrés Mojica Alamo: 1/4}
  texts:
    - |
      DECLARATORIA DE HEREDEROS
      El Tribunal de Primera Instancia, Sala de Arecibo, por resolución de 8 de junio de 2001, declara únicos y universales herederos
      del causante Don Justo Mojica Ríos, fallecido el 3 de enero de 2001, a sus hijos Teresa Mojica Alamo y Andrés Mojica Alamo.
    - |
      ESCRITURA DE DONACIÓN
      En Arecibo, a 4 de agosto de 2010, Don Andrés Mojica Alamo dona a su hermana Doña Teresa Mojica Alamo la mitad de su
      participación en la finca.
