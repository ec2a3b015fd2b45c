# What Firstline knows of personal details in Spanish. Model-written, and not checked by a native speaker.
# en.details.yml and docs/languages.md explain the lists.

words:
  detail_name: [nombre, nombre completo, nombre y apellidos, apellido, apellidos]
  detail_username: [usuario, nombre de usuario]
  detail_email: [correo, correo electrónico, correo electronico, dirección de correo, direccion de correo,
    dirección de correo electrónico, direccion de correo electronico]
  detail_phone: [teléfono, telefono, número de teléfono, numero de telefono, número de móvil, numero de movil,
    número de celular, numero de celular]
  detail_address: [dirección, direccion, domicilio, dirección de envío, direccion de envio, dirección de entrega,
    direccion de entrega, dirección de facturación, direccion de facturacion]
  detail_zip: [código postal, codigo postal]
  detail_card: [número de tarjeta, numero de tarjeta, tarjeta de crédito, tarjeta de credito, tarjeta de débito,
    tarjeta de debito]
  detail_account: [número de cuenta, numero de cuenta, número de cliente, numero de cliente, número de contrato,
    numero de contrato, número de socio, numero de socio, dni, nif]
  detail_order: [pedido, número de pedido, numero de pedido, número del pedido, numero del pedido, número de orden,
    numero de orden, número de factura, numero de factura, número de seguimiento, numero de seguimiento]
  detail_ticket: [número de incidencia, numero de incidencia, número de caso, numero de caso, número de ticket,
    numero de ticket]
  detail_password: [contraseña, contrasena, clave, código de verificación, codigo de verificacion,
    código de seguridad, codigo de seguridad]
  detail_birth: [fecha de nacimiento]
  detail_code: [cupón, cupon, código promocional, codigo promocional, código de descuento, codigo de descuento,
    número de serie, numero de serie]
  detail_public: [código de error, codigo de error, modelo]
  detail_is: [es, era, sería, seria]
  detail_link: [número, numero, el, la, mi]
  detail_ask: [cuál es, cual es, me indica, me da, me dice, me facilita, me confirma, me puede dar,
    me puede indicar, me puede decir, me puede facilitar, me podría dar, me podria dar, me podría indicar,
    me podria indicar, me podría decir, me podria decir, me podría facilitar, me podria facilitar, puede darme,
    puede indicarme, puede decirme, puede facilitarme, podría darme, podria darme, podría indicarme,
    podria indicarme, podría decirme, podria decirme, podría facilitarme, podria facilitarme, indíqueme, indiqueme,
    dígame, digame, dime, facilíteme, faciliteme, necesito, necesitamos]
  detail_ask_name: [cómo se llama usted, como se llama usted, cómo te llamas, como te llamas, con quién hablo,
    con quien hablo]
  detail_determiner: [su, sus, tu, tus, el, la]
  detail_qualifier: [por favor, también, tambien, "y", o, completo, actual]
  detail_list: ["y", e, o]
  detail_please: [por favor]
  detail_my: [mi]
  detail_function: [mi, su, tu, yo, usted, porque, idea, cliente, nuevo, nueva]
  detail_introduction: [me llamo, soy, le atiende, le habla]
  detail_title: [señor, senor, señora, senora, sr, sra, don, doña, dona]
  detail_salute: [hola, buenos días, buenos dias, buenas tardes, buenas noches, gracias, estimado, estimada]
  detail_sign_off: [saludos, un saludo, atentamente]
  detail_ours: [nuestro, nuestra, llámenos, llamenos]
