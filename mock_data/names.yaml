# Names for generated people. None is used by a person named in company.yaml.
Female: >-
  Abigail Aisha Alice Amara Amelia Ana Aoife Beatriz Bianca Brenda Camila Carmen Caroline Chloe Ciara Claire Dana
  Daniela Deborah Deepa Diana Elena Eleanor Emily Emma Erin Esther Fatima Fiona Gabriela Grace Hannah Heather Helen
  Imani Irene Isabel Jasmine Jennifer Jessica Julia Karen Katherine Keiko Kimberly Lakshmi Laura Lauren Leila Linda
  Lucia May Megan Melissa Michelle Naomi Natalie Niamh Nicole Olga Olivia Patricia Rachel Rebecca Rosa Ruth Samantha
  Sarah Shannon Siobhan Stephanie Susan Teresa Valerie Vanessa Veronica Victoria Wendy Yasmin Yuki Zainab Zoe
Male: >-
  Aaron Adam Ahmed Alan Alejandro Andre Andrew Anthony Arjun Austin Benjamin Brandon Brian Carlos Charles Christopher
  Cian Colin Connor Daniel Darius David Declan Dennis Derek Diego Dmitri Edward Elijah Emeka Eric Ethan Felix Fernando
  Gabriel George Gregory Hassan Henry Hiroshi Hugo Ian Isaac Ivan Jacob Jamal James Javier Jeffrey Jorge Joseph Kenji
  Kevin Kwame Liam Lucas Luis Malik Matthew Michael Miguel Nathan Nikhil Oscar Patrick Paul Peter Rahul Ricardo Robert
  Ryan Samuel Sanjay Scott Sean Simon Stephen Tariq Timothy Victor Vikram Will Xavier Yusuf Zachary
surnames: >-
  Abbott Acosta Adams Adeyemi Aguilar Alvarez Anderson Andersson Armstrong Atkinson Bailey Banerjee Barnes Becker
  Bennett Bergstrom Bianchi Blackwell Bradley Brennan Brooks Bryant Burke Byrne Caldwell Campbell Cardenas Carlson
  Carter Castillo Chandler Chang Chatterjee Chavez Chen Choi Clarke Cohen Coleman Collins Connolly Contreras Cooper
  Crawford Cruz Cunningham Dalton Davidson Davis Delgado Desai Diaz Dixon Donovan Douglas Dubois Duffy Duncan Edwards
  Ellis Eriksen Espinoza Evans Farrell Ferguson Fernandez Fischer Fitzgerald Fleming Flores Flynn Foster Franklin
  Fuentes Gallagher Garcia Gardner Gibson Goldberg Gomez Gonzalez Gordon Graham Greenberg Griffin Guerrero Gupta
  Gutierrez Haddad Hamilton Hansen Harper Harris Hawkins Hayes Henderson Hernandez Herrera Hoffman Holloway Hopkins
  Howard Huang Hughes Hussain Ibrahim Ito Iyer Jackson Jacobs Jenkins Jensen Jimenez Johansson Johnson Joshi Kaplan
  Kapoor Kaur Kavanagh Keller Kelly Kennedy Khan Kim Klein Kobayashi Kovacs Kozlov Kumar Lambert Larsen Lawson Lee
  Levine Lewis Lin Liu Lopez Lynch MacDonald Maguire Malhotra Matsuda McCarthy McKenzie Medina Mehta Mendoza Mensah
  Meyer Miller Mitchell Montgomery Moore Morales Morgan Morrison Mukherjee Murphy Murray Müller Nakamura Navarro
  Nelson Nguyen Nielsen Nolan Novak Nuñez O'Brien O'Connor O'Sullivan Okafor Olsen Ortega Ortiz Osei Palmer Patel
  Patterson Pereira Perez Peterson Petrov Pham Phillips Popescu Powell Quinn Reddy Reilly Reyes Reynolds Richardson
  Rivera Roberts Robinson Rossi Russell Salazar Sanchez Sandoval Santos Sato Schmidt Schneider Schwartz Shah Shapiro
  Sharma Simmons Singh Smith Snyder Soto Spencer Stewart Sullivan Suzuki Takahashi Tanaka Taylor Thompson Torres Tran
  Tucker Turner Vargas Vasquez Vega Verma Wagner Wallace Walsh Wang Warren Watanabe Watson Whitaker Williams Wilson
  Wong Wright Wu Yamamoto Yang Yilmaz Zhang Zhao Zimmerman
